"""Files, to and from the player's device."""

from typing import Any

from pyodide.ffi import to_js

from autofire.browser.app import App
from autofire.browser.dom import loader
from autofire.core import limits
from autofire.play.exports import export
from autofire.play.imports import open_file, refuse_large_file


def download(app: App, what: str) -> None:
    state = app.current.without_cue()
    name, data, remark = export(state, what)
    by_sheet = loader.save(name, to_js(data), state.host.ios == "installed")
    said = f"Choose Save to Files to keep {name}." if by_sheet else f"Downloading {name}."
    app.show(state.with_cue(say=f"{said} {remark}".strip()))


def read(app: App, field: Any) -> None:
    if not field.files.length:
        return
    file = field.files.item(0)

    def arrived(buffer: Any) -> None:
        app.show(open_file(app.current, file.name, buffer.to_bytes()))

    def refused(_: object) -> None:
        app.show(
            app.state.without_cue().with_cue(say="That file could not be read.", refused="dialog")
        )

    if file.size > limits.FILE_BYTES:
        app.show(refuse_large_file(app.current, file.name))
    else:
        file.arrayBuffer().then(arrived, refused)
