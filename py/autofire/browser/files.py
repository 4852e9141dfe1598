"""Files, to and from the player's device."""

from collections.abc import Iterable
from typing import Any

from js import TextDecoder, Uint8Array
from pyodide.ffi import JsException, to_js

from autofire.browser.app import App
from autofire.browser.dom import by_id, loader, plain
from autofire.core import limits
from autofire.play.exports import export

_MARKS = {"255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8"}


def download(app: App, what: str) -> None:
    state = app.current.without_cue()
    if what == "picture":
        contents = by_id("picture")
        name, remark = f"{contents.dataset.name}.png", ""
    else:
        name, data, remark = export(state, what)
        contents = to_js(data)
    by_sheet = loader.save(name, contents, state.host.ios == "installed")
    said = f"Choose Save to Files to keep {name}." if by_sheet else f"Downloading {name}."
    app.show(state.with_cue(say=f"{said} {remark}".strip()))


def _texts_in(buffer: Any, otherwise: Iterable[str]) -> list[str]:
    """Return a file's text. If it is not Unicode, return it in each of some other encodings."""
    marked = _MARKS.get(Uint8Array.new(buffer.slice(0, 2)).join())
    try:
        return [TextDecoder.new(marked or "utf-8", plain({"fatal": not marked})).decode(buffer)]
    except JsException:
        return [TextDecoder.new(encoding).decode(buffer) for encoding in otherwise]


def read(app: App, field: Any) -> None:
    from autofire.play.paste import ENCODINGS, open_file, refuse_large_file  # not for an export

    if not field.files.length:
        return
    file = field.files.item(0)
    field.value = ""  # or the same file, once mended, could not be chosen again

    def arrived(buffer: Any) -> None:
        app.show(open_file(app.current, file.name, *_texts_in(buffer, ENCODINGS)))

    def refused(_: object) -> None:
        why = "That file could not be read."
        app.show(app.state.without_cue().with_cue(say=why, refused="dialog"))

    if file.size > limits.FILE_BYTES:
        app.show(refuse_large_file(app.current, file.name))
    else:
        file.arrayBuffer().then(arrived, refused)
