"""The `autofire` command: serve or export the site that the wheel carries."""

import argparse
import shutil
from pathlib import Path

from autofire.serving import serve

SITE = Path(__file__).with_name("site")


def export(site: Path, folder: Path) -> None:
    """Write the site into a folder. Never replaces another site's front page."""
    if (folder / "index.html").exists() and not (folder / "autofire.css").exists():
        raise SystemExit(f"{folder} holds an index.html that is not Autofire's. Choose another.")
    try:
        shutil.copytree(site, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__py*"))
    except OSError as error:
        raise SystemExit(f"Cannot write to {folder}: {error.strerror or error}.") from None
    print(f"Wrote the site to {folder}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="autofire", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the page on this machine")
    serving.add_argument("--port", type=int)
    exporting = commands.add_parser("export", help="write the static site to a folder")
    exporting.add_argument("folder", type=Path, metavar="DIR")
    options = parser.parse_args()
    if not SITE.is_dir():
        raise SystemExit("This copy carries no built site. In a checkout, use python3 run.py.")
    if options.command == "serve":
        serve(SITE, options.port)
    else:
        export(SITE, options.folder)
