"""Packs the app and the libraries that it imports, compiled, for browser/importer.py.

Runs inside Pyodide. Compiling ahead is most of a quick start.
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
BEFORE_OUR_IMPORTER = ("encodings/", "sitecustomize.py")
# Hash-based and never checked: there is no source to check it against.
PYC_HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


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
    # By their specs, which leave out those that are built into Python itself.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec)
    inside = {file for file in files if isinstance(file, str) and file.startswith(STDLIB)}
    return sorted(file.removeprefix(f"{STDLIB}/") for file in inside)


def lightened(source: bytes) -> ast.Module:
    """Take out what slows an import of ours, and is never read in the page."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        # Each annotated function has a second code object.
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        # A dataclass with no docstring writes itself one.
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse("__doc__ = '-'").body
    return tree


def compiled(name: str, source: bytes) -> bytes:
    # Pyodide builds its JavaScript classes from its own docstrings.
    optimize = 1 if "pyodide" in name else 2
    parsed = lightened(source) if name.startswith("autofire/") else source
    return marshal.dumps(compile(parsed, name, "exec", dont_inherit=True, optimize=optimize))


def write_packed(sources: dict[str, bytes]) -> None:
    """Write the modules end to end, and after them a zip of their index and of the first few."""
    index: dict[str, tuple[int, int, bool]] = {}
    with OUTPUT.open("wb") as output:
        for name, source in sources.items():
            if not name.startswith(BEFORE_OUR_IMPORTER):
                module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                start, size = output.tell(), output.write(compiled(name, source))
                index[module] = (start, size, name.endswith("/__init__.py"))
        with zipfile.ZipFile(output, "w") as archive:
            archive.writestr(zipfile.ZipInfo("index"), marshal.dumps(index))
            for name, source in sources.items():
                if name.startswith(BEFORE_OUR_IMPORTER):
                    contents = PYC_HEADER + compiled(name, source)
                    archive.writestr(zipfile.ZipInfo(f"{name}c"), contents)


def main() -> None:
    files = {file.relative_to(APP).as_posix(): file for file in APP.glob("**/*.py")}
    files = {name: files[name] for name in sorted(files) if name not in NOT_IN_THE_PAGE}
    files["sitecustomize.py"] = files.pop("autofire/browser/importer.py")
    # The QR encoder alone: the rest of segno writes files, and imports half the standard library.
    files |= {f"segno/{name}": SEGNO / name for name in ("consts.py", "encoder.py")}
    # PyScript writes out its source at each start, and would compile it.
    files |= {f"pyscript/{file.name}": file for file in sorted(PYSCRIPT.glob("*.py"))}
    with zipfile.ZipFile(STDLIB) as stock:
        needed = stdlib_needed([APP / "main.py", *files.values()])
        sources = {name: stock.read(name) for name in needed}
    sources |= {name: file.read_bytes() for name, file in files.items()}
    write_packed({**sources, "segno/__init__.py": b""})


if __name__ == "__main__":
    main()
