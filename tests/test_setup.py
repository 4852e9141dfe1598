"""run.py and the local server, on systems other than this one."""

import ast
import re
import socket
import subprocess
import sys
import venv
from contextlib import ExitStack

import pytest

import run
from autofire import serving
from tools.files import ROOT, STATIC, read


def test_an_old_python_is_told_so_before_it_meets_anything_new(monkeypatch):
    script = compile(ast.parse(read(ROOT / "run.py"), feature_version=(3, 6)), "run.py", "exec")
    names = {"__name__": "run", "__file__": run.__file__}
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"Python 3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 9, 18))
        exec(script, names)
    # Python 3.9 evaluates a function's annotations where it is defined.
    assert "call" not in names


@pytest.fixture
def new_venv(monkeypatch, tmp_path):
    folder = tmp_path / ".venv"
    monkeypatch.setattr(run, "PYTHON", folder / run.PYTHON.relative_to(run.VENV))
    monkeypatch.setattr(run, "VENV", folder)
    return folder


def test_a_half_made_venv_is_made_again_and_a_whole_one_is_kept(new_venv):
    venv.create(new_venv, with_pip=False)
    stamp = new_venv / ".installed-build"
    stamp.touch()
    run.need_venv()
    subprocess.run([run.PYTHON, "-c", "import pip"], check=True)
    assert not stamp.exists()
    stamp.touch()
    run.need_venv()
    assert stamp.exists()


@pytest.mark.parametrize(("system", "links"), [("darwin", True), ("win32", False)])
def test_the_venv_links_to_python_except_on_windows(new_venv, monkeypatch, system, links):
    asked = {}
    monkeypatch.setattr(venv, "create", lambda _, **options: asked.update(options))
    monkeypatch.setattr(sys, "platform", system)
    run.need_venv()
    assert asked["symlinks"] is links


def test_a_python_without_ensurepip_is_told_what_to_install(new_venv, monkeypatch):
    def create(*_, **__):
        raise subprocess.CalledProcessError(1, "ensurepip")

    monkeypatch.setattr(venv, "create", create)
    with pytest.raises(SystemExit, match="python3-venv"):
        run.need_venv()


@pytest.fixture
def busy(monkeypatch):
    """Other programs on the usual port and two spares. Serving ends as soon as it begins."""
    with ExitStack() as stack:
        others = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        usual, *spares = (other.getsockname()[1] for other in others)
        monkeypatch.setattr(serving, "USUAL_PORT", usual)
        monkeypatch.setattr(serving, "SPARE_PORTS", spares)
        monkeypatch.setattr(serving.SiteServer, "serve_forever", lambda _: None)
        yield others


def served(capsys, port=None):
    """Return the port taken, and whether the player was told about saved things."""
    serving.serve(STATIC, port)
    said = capsys.readouterr().out
    return int(re.search(r"127\.0\.0\.1:(\d+)/", said)[1]), "saved there are kept" in said


def test_a_spare_port_is_the_same_each_time_and_says_where_saved_things_are(busy, capsys):
    port, warned = served(capsys)
    assert warned
    assert port not in (serving.USUAL_PORT, *serving.SPARE_PORTS)
    busy[2].close()
    assert served(capsys) == served(capsys) == (serving.SPARE_PORTS[1], True)
    busy[0].close()
    assert served(capsys) == (serving.USUAL_PORT, False)


def test_a_port_that_is_asked_for_is_taken_or_refused(busy, capsys):
    port = serving.SPARE_PORTS[0]
    for refused in (port, 70_000):
        with pytest.raises(SystemExit, match=f"Cannot serve on port {refused}"):
            serving.serve(STATIC, refused)
    busy[1].close()
    assert served(capsys, port) == (port, False)


@pytest.mark.parametrize(("system", "reuses"), [("darwin", True), ("win32", False)])
def test_on_windows_the_server_does_not_ask_to_share_a_port(monkeypatch, system, reuses):
    monkeypatch.setattr(sys, "platform", system)
    with serving.SiteServer(STATIC, 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reuses


# The first Chrome and Firefox with each. Safari had them all by 16.4.
PYODIDE_NEEDS = (112, 112)
CSS_NEEDS = {"subgrid": (117, 71), ":has(": (105, 121)}


@pytest.mark.parametrize("place", ["docs/hosting.md", "static/js/boot/downloads.js"])
def test_the_stated_browsers_can_draw_the_style_sheets(place):
    css = "".join(map(read, STATIC.glob("css/**/*.css")))
    needs = [PYODIDE_NEEDS, *(needed for feature, needed in CSS_NEEDS.items() if feature in css)]
    chrome, firefox = map(max, zip(*needs, strict=True))
    assert f"Safari 16.4, Chrome {chrome} or Firefox {firefox}" in read(ROOT / place)
