"""Documents for the tests to start from."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest

import autofire
from autofire.core.document import with_value

HERE = Path(__file__).parents[1]


def cases(name):
    return json.loads((HERE / "cases" / f"{name}.json").read_text(encoding="utf-8"))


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
    with pytest.raises(autofire.InputError) as raised:
        autofire.resolve(document)
    return {problem["path"]: problem["message"] for problem in raised.value.problems}


def warnings(document):
    found = {}
    for warning in autofire.resolve(document)["warnings"]:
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
