"""Gathers the licences of everything that the site bundles."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution

from tools.files import PACKAGES, ROOT, STATIC, read

_INSIDE_PYODIDE = (
    "Unmodified but for file names. Its source, with the licences of Emscripten and of the C\n"
    "libraries compiled into it, is at https://github.com/pyodide/pyodide\n\n"
)
_PYTHON = "The standard library is compiled to bytecode, and unused modules are left out.\n\n"
# Pyodide needs these under Node only.
_NOT_BUNDLED = ("pyodide", "ws", "@types/emscripten")


def licences() -> str:
    sections = (f"{'=' * 72}\n{title}\n{'=' * 72}\n\n{text.strip()}\n" for title, text in _all())
    return "\n".join(["Autofire bundles the following work of others.\n", *sections])


def _all() -> Iterator[tuple[str, str]]:
    locked = json.loads(read(ROOT / "package-lock.json"))["packages"]
    pyodide = f"Pyodide {locked['node_modules/pyodide']['version']} (MPL-2.0)"
    yield pyodide, _INSIDE_PYODIDE + read(STATIC / "licences/pyodide.txt")
    yield "Python (PSF-2.0)", _PYTHON + read(STATIC / "licences/python.txt")
    segno = distribution("segno")
    yield f"segno {segno.version} (BSD-3-Clause)", segno.read_text("licenses/LICENSE") or ""
    for folder, package in locked.items():
        name = folder.rpartition("node_modules/")[2]
        if name and not package.get("dev") and name not in _NOT_BUNDLED:
            texts = [
                read(file) for file in sorted((PACKAGES.parent / folder).glob("[Ll][Ii][Cc]*"))
            ]
            title = f"{name} {package['version']} ({package.get('license', 'see below')})"
            yield title, "\n".join(texts) or "Its package names this licence, and carries no text."
