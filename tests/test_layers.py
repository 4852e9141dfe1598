"""Imports point one way, from the browser towards the core."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import autofire
from autofire.games import GAMES

PACKAGE = Path(autofire.__file__).parent
LAYERS = [{"core"}, {*GAMES, "games"}, {"table"}, {"play"}, {"views"}, {"browser"}]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}
MODULES = [path.relative_to(PACKAGE) for path in sorted(PACKAGE.glob("*/**/*.py"))]


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_imports_point_towards_the_core(module):
    layer = module.parts[0]
    for imported in imports(module):
        if imported[0] == "autofire":
            assert RANK[imported[1]] <= RANK[layer]
            assert set(imported) & set(GAMES) <= set(module.parts), "only a game imports that game"
        elif layer != "browser":
            assert imported[0] in sys.stdlib_module_names or (layer, imported[0]) == (
                "views",
                "segno",
            )


def test_the_package_imports_no_game_until_asked():
    code = "import sys, autofire; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-c", code], cwd=PACKAGE.parent, text=True
    )
    assert "autofire.games" in loaded.split()
    assert not [game for game in GAMES if f"autofire.{game}" in loaded.split()]
