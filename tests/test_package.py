"""The wheel, installed outside the checkout."""

import os
import re
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

from tools.files import DIST, ROOT, files_in


def test_the_wheel_gives_the_module_and_both_commands_without_node(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-build-isolation", "-w", tmp_path, ROOT], check=True)
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    (wheel,) = tmp_path.glob("*.whl")
    bare = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    installing = [*pip, "--python", tmp_path / "env", "install", "--no-index", wheel]
    subprocess.run(installing, check=True, env=bare)
    outside = {"cwd": tmp_path, "env": {**bare, "PATH": str(scripts)}, "text": True}

    code = "import autofire; print(autofire.resolve({'game': 'sr2', 'weapon': {'damage': '8M'}}))"
    assert "rounds_spent" in subprocess.check_output([scripts / "python", "-c", code], **outside)

    subprocess.run([scripts / "autofire", "export", "out"], check=True, **outside)
    assert files_in(tmp_path / "out").keys() == files_in(DIST).keys()

    (tmp_path / "index.html").write_text("mine")
    assert subprocess.run([scripts / "autofire", "export", "."], **outside).returncode
    assert (tmp_path / "index.html").read_text() == "mine"

    serving = [scripts / "autofire", "serve", "--port", "0"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, **outside) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert b"data-rung" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()
