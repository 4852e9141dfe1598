"""Builds the static site. Needs Node, the npm packages, and nothing outside Python's library."""

import base64
import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path
from urllib.parse import quote

from autofire.play.opening import start
from autofire.table.settings import Settings
from autofire.views.page import regions

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
STATIC = ROOT / "static"
PACKAGES = ROOT / "node_modules"
PYSCRIPT = PACKAGES / "@pyscript/core/dist"
PYODIDE = PACKAGES / "pyodide"
FONTS = PACKAGES / "@fontsource/chakra-petch/files"

# The loader fetches these itself, and shows its progress through them.
LARGE_FILES = ("runtime/pyodide.asm.wasm", "runtime/python_stdlib.zip", "app.zip")


def build(site: Path = DIST) -> None:
    shutil.rmtree(site, ignore_errors=True)
    (site / "runtime").mkdir(parents=True)
    shutil.copytree(STATIC / "js", site / "js")
    shutil.copytree(STATIC / "icons", site / "icons", ignore=shutil.ignore_patterns("bullet.svg"))
    shutil.copy(ROOT / "py/main.py", site)
    shutil.copy(ROOT / "pyscript.toml", site)
    _copy_runtime(site / "runtime")
    subprocess.run(["node", ROOT / "tools/compile.js", site], check=True)
    write(site / "autofire.css", _style_sheet())
    write(site / "index.html", _index(site))


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def _copy_runtime(runtime: Path) -> None:
    # Every script ends in .js, the one ending that every host serves with the right type.
    scripts = {
        "pyodide.js": PYODIDE / "pyodide.mjs",
        "pyodide.asm.js": PYODIDE / "pyodide.asm.mjs",
    }
    (core,) = PYSCRIPT.glob("core-*.js")
    chunks = re.findall(r'import\("\./((?:error|toml)-[\w-]+\.js)"', read(core))
    scripts |= {name: PYSCRIPT / name for name in ("core.js", core.name, *chunks)}
    for name, source in scripts.items():
        write(runtime / name, re.sub(r"\n//# sourceMappingURL=.*", "", read(source)))
    shutil.copyfile(PYODIDE / "pyodide.asm.wasm", runtime / "pyodide.asm.wasm")
    lock = {"info": json.loads(read(PYODIDE / "pyodide-lock.json"))["info"], "packages": {}}
    write(runtime / "pyodide-lock.js", f"export default {json.dumps(lock)};\n")


def _style_sheet() -> str:
    """Fonts go inside it: they paint with the page, and a sandboxed frame may load no others."""

    def inlined(found: re.Match[str]) -> str:
        if found[1].endswith(".svg"):
            return f'url("data:image/svg+xml,{quote(" ".join(read(STATIC / found[1]).split()))}")'
        font = base64.b64encode((FONTS / found[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{font}")'

    joined = "\n".join(read(sheet) for sheet in sorted(STATIC.glob("css/*.css")))
    return re.sub(r'url\("([\w./-]+)"\)', inlined, joined)


def _index(site: Path) -> str:
    """Draw the opening attack into the page with its own views, so that it paints at once."""
    modules = [
        *sorted(site.glob("runtime/*.js")),
        site / "js/downloads.js",
        site / "js/morph.js",
        site / "js/interpreter.js",
    ]
    preloads = [
        f'<link rel="modulepreload" href="{module.relative_to(site).as_posix()}">'
        for module in modules
    ]
    plugins = tomllib.loads(read(ROOT / "pyscript.toml"))["plugins"]
    slots = {
        **{region: "".join(pieces) for region, pieces in regions(start(Settings())).items()},
        "preloads": "\n    ".join(preloads),
        "sizes": json.dumps({name: (site / name).stat().st_size for name in LARGE_FILES}),
        "plugins": json.dumps({"plugins": plugins}),
    }
    template = re.sub(r"<!--.*?-->\n", "", read(ROOT / "index.html"))
    return re.sub(r"\{\{(\w+)\}\}", lambda found: slots[found[1]], template)


if __name__ == "__main__":
    build()
    print("Built dist/")
