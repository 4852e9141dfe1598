"""Writes one zip of .pyc files: the app, and the libraries that it imports. Runs inside Pyodide.

Compiling ahead is most of a quick start. The zip is stored, not deflated: it compresses better
as a whole, and Python need not inflate it.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

APP = Path("/project/py")
PYSCRIPT = Path("/pyscript")
SEGNO = Path("/segno")
OUTPUT = Path("/output/modules.bin")
STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))

# Imported inside functions of the standard library, where no scan finds them.
LATE_IMPORTS = (
    "_suggestions",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_le",
    "pyodide.ffi.wrappers",
    "unicodedata",
)
# PyScript runs the first. The command line is no part of the page.
NOT_IN_THE_PAGE = ("main.py", "autofire/cli.py", "autofire/serving.py")


def imports_in(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def stdlib_needed(sources: Iterable[Path]) -> list[str]:
    """Return the files of the standard library that Pyodide and the sources import."""
    for name in sorted({name for source in sources for name in imports_in(source)}):
        # The app, segno and PyScript cannot be imported here, and are not in the library.
        with suppress(ImportError):
            importlib.import_module(name)
    for name in LATE_IMPORTS:
        importlib.import_module(name)
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    inside = {file for file in files if isinstance(file, str) and file.startswith(STDLIB)}
    return sorted(file.removeprefix(f"{STDLIB}/") for file in inside)


def without_annotations(source: bytes) -> ast.Module:
    """Each annotated function costs a second code object. Only classes' are read at run time."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def compiled(name: str, source: bytes) -> bytes:
    # Pyodide builds its JavaScript classes from its own docstrings.
    optimize = 1 if "pyodide" in name else 2
    parsed = without_annotations(source) if name.startswith("autofire/") else source
    code = compile(parsed, name, "exec", dont_inherit=True, optimize=optimize)
    # A hash-based header that is never checked: there is no source to check it against.
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)


def main() -> None:
    files = {file.relative_to(APP).as_posix(): file for file in APP.glob("**/*.py")}
    files = {name: files[name] for name in sorted(files) if name not in NOT_IN_THE_PAGE}
    # The QR encoder alone: the rest of segno writes files, and imports half the standard library.
    files |= {f"segno/{name}": SEGNO / name for name in ("consts.py", "encoder.py")}
    # PyScript writes out its source at each start, and would compile it.
    files |= {f"pyscript/{file.name}": file for file in sorted(PYSCRIPT.glob("*.py"))}
    with zipfile.ZipFile(STDLIB) as stock:
        sources = {name: stock.read(name) for name in stdlib_needed([APP / "main.py", *files.values()])}
    sources |= {name: file.read_bytes() for name, file in files.items()}
    sources["segno/__init__.py"] = b""
    with zipfile.ZipFile(OUTPUT, "w") as written:
        for name, source in sources.items():
            written.writestr(zipfile.ZipInfo(f"{name}c"), compiled(name, source))


if __name__ == "__main__":
    main()
