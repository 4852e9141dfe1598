"""The browser's storage, which may be denied or full. The page works without it."""

from contextlib import suppress

from js import window
from pyodide.ffi import JsException

from autofire.table.settings import Settings, settings_in

_SETTINGS = "autofire.settings"


def _stored(key: str) -> str | None:
    # In a sandboxed frame, merely reading window.localStorage throws.
    with suppress(JsException, AttributeError):
        return window.localStorage.getItem(key) or None
    return None


def is_available() -> bool:
    with suppress(JsException, AttributeError):
        window.localStorage.getItem(_SETTINGS)
        return True
    return False


def load_settings() -> Settings:
    return settings_in(_stored(_SETTINGS) or "") or Settings()


def save_settings(settings: Settings) -> None:
    stored = _stored(_SETTINGS)
    # What we cannot read may be a newer version's, and is not ours to overwrite.
    if stored is None or settings_in(stored):
        with suppress(JsException, AttributeError):
            window.localStorage.setItem(_SETTINGS, settings.as_text())
