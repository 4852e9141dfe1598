"""Writes app.zip and a trimmed python_stdlib.zip, both as .pyc. Runs inside Pyodide.

Compiling ahead is most of a quick start. The zips are stored, not deflated: HTTP compresses
them better, and Python need not inflate them.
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
from types import CodeType

APP = Path("/project/py")
PYSCRIPT = Path("/pyscript")
SEGNO = Path("/segno")
OUTPUT = Path("/output")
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
# The command line is no part of the page.
NOT_IN_THE_PAGE = ("autofire/cli.py", "autofire/serving.py")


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


def without_lines(code: CodeType) -> CodeType:
    """Give every instruction its function's first line. The real table compresses badly."""
    whole, rest = divmod(len(code.co_code) // 2, 8)
    # An entry: a marker bit, form 13 (a line, no columns), its length less one; then no step.
    table = bytes([0xEF, 0] * whole + [0xE7 + rest, 0] * bool(rest))
    inner = (without_lines(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def write_compiled(archive: Path, sources: Iterable[tuple[str, bytes]]) -> None:
    # A hash-based header that is never checked: there is no source to check it against.
    header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    with zipfile.ZipFile(archive, "w") as written:
        for name, source in sources:
            # Pyodide builds its JavaScript classes from its own docstrings.
            optimize = 1 if "pyodide" in name else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            if not name.startswith("autofire/"):
                code = without_lines(code)
            written.writestr(zipfile.ZipInfo(f"{name}c"), header + marshal.dumps(code))


def main() -> None:
    package = {file.relative_to(APP).as_posix(): file for file in APP.glob("autofire/**/*.py")}
    app = {name: package[name] for name in sorted(package) if name not in NOT_IN_THE_PAGE}
    # The QR encoder alone: the rest of segno writes files, and imports half the standard library.
    app |= {f"segno/{name}": SEGNO / name for name in ("consts.py", "encoder.py")}
    sources = [(name, file.read_bytes()) for name, file in app.items()]
    write_compiled(OUTPUT / "app.zip", [*sources, ("segno/__init__.py", b"")])
    needed = stdlib_needed([APP / "main.py", *app.values(), *PYSCRIPT.glob("*.py")])
    with zipfile.ZipFile(STDLIB) as stock:
        files = ((name, stock.read(name)) for name in needed)
        write_compiled(OUTPUT / "runtime/python_stdlib.zip", files)


if __name__ == "__main__":
    main()
