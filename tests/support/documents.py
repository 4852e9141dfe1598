"""Documents for the tests to start from, and short ways to read their results."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest

from autofire import InputError, resolve
from autofire.core.document import with_value

CASES = Path(__file__).parents[1] / "cases"
SAMPLES = Path(__file__).parents[1] / "samples"


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def sr2(*attacks, **fields):
    """An 8M gun with compensation 2 and skill 6. `weapon__hcr=2` sets `weapon.hcr`."""
    document = {
        "game": "sr2",
        "shooter": {"skill": 6},
        "weapon": {"damage": "8M", "recoil_compensation": 2},
        "attacks": list(attacks) or [{"bullets": 6}],
    }
    for path, value in fields.items():
        document = with_value(document, path.replace("__", "."), value)
    return document


def link(document):
    return "#doc=" + quote(json.dumps(document), safe="")


def problems(document):
    with pytest.raises(InputError) as raised:
        resolve(document)
    return {problem["path"]: problem["message"] for problem in raised.value.problems}


def warnings(document):
    found = {}
    for warning in resolve(document)["warnings"]:
        found[warning["path"]] = f"{found.get(warning['path'], '')} {warning['message']}".strip()
    return found


def assert_has(result, expected):
    """Every value in `expected` is in `result`, which may have more."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_has(result[key], value)
    elif isinstance(expected, list) and expected and isinstance(expected[0], dict):
        for item, wanted in zip(result, expected, strict=True):
            assert_has(item, wanted)
    else:
        assert result == expected


def cp(*attacks, **fields):
    """REF 6, skill 4 and BOD 8 with a 2d6+3 gun of ROF 30. `weapon__wa=2` sets `weapon.wa`."""
    document = {
        "game": "cp2020",
        "shooter": {"ref": 6, "skill": 4, "bod": 8},
        "weapon": {"damage": "2d6+3", "rof": 30},
        "attacks": list(attacks) or [{}],
    }
    for path, value in fields.items():
        document = with_value(document, path.replace("__", "."), value)
    return document


def aom(*attacks, **fields):
    document = {
        "game": "aom",
        "shooter": {"value": 12},
        "weapon": {"ap": 3, "recoil": 2, "burst": 10},
        "attacks": list(attacks) or [{"difficulty": 12, "dice": []}],
    }
    for path, value in fields.items():
        document = with_value(document, path.replace("__", "."), value)
    return document


def first(document):
    return resolve(document)["attacks"][0]


def column(document, name):
    return [attack[name] for attack in resolve(document)["attacks"]]


def tns(document):
    return [attack["tns"] for attack in resolve(document)["attacks"]]


def strength(attack):
    code = attack["damage"]
    power, level = (int(code[:-1]), "LMSD".index(code[-1])) if code else (0, -1)
    return attack["hits"], attack["successes"], power, level
