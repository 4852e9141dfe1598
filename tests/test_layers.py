"""Imports point one way, from the browser towards the core, and never in a circle."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import autofire
from autofire.games import GAMES

PACKAGE = Path(autofire.__file__).parent
LAYERS = [
    *("core", "games", "rules", "fight", "rehearsal"),
    *("store", "exchange", "play", "views", "browser"),
]
FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(PACKAGE.glob("*/**/*.py"))
}


def imports_of(module):
    """Yield every module that one imports, inside functions and for type checking too."""
    package = ".".join(FILES[module].parent.relative_to(PACKAGE.parent).parts)
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            inner = (f"{source}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else source for name in inner)


IMPORTS = {module: set(imports_of(module)) for module in FILES}
OURS = [(module, it) for module, its in IMPORTS.items() for it in its if it in FILES]


def rank(module):
    """A game's rules, play and views are of the same layers as the shared ones."""
    parts = module.split(".")
    return LAYERS.index(parts[3] if parts[1] == "games" and parts[3:] else parts[1])


def games_in(module):
    return {*module.split(".")} & {*GAMES}


def test_imports_point_towards_the_core():
    assert [(module, it) for module, it in OURS if rank(it) > rank(module)] == []


def test_only_a_game_imports_that_game():
    assert [(module, it) for module, it in OURS if games_in(it) - games_in(module)] == []


def test_only_the_browser_layer_needs_more_than_the_standard_library():
    headless = (it for module, its in IMPORTS.items() if ".browser" not in module for it in its)
    outside = {it.split(".")[0] for it in headless} - {"autofire", *sys.stdlib_module_names}
    assert outside == {"segno"}


def test_resolve_loads_the_rules_of_its_own_game_and_no_page_code():
    code = "import sys, autofire; autofire.resolve({'game': 'aom'}); print(*sys.modules)"
    output = subprocess.check_output(
        [sys.executable, "-S", "-c", code], cwd=PACKAGE.parent, text=True
    )
    loaded = [module for module in output.split() if module in FILES]
    assert {LAYERS[rank(module)] for module in loaded} == {"core", "games", "rules"}
    assert set().union(*map(games_in, loaded)) == {"aom"}


def test_no_modules_import_each_other_in_a_circle():
    graph = {module: IMPORTS[module] & FILES.keys() for module in FILES}
    assert len([*TopologicalSorter(graph).static_order()]) == len(FILES)
