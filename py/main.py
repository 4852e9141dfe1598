"""Starts the page. PyScript runs this, and the compiled package is in Python's own library."""

import gc
import traceback

from js import window

try:
    from autofire.browser.start import start

    start()
except Exception as error:
    traceback.print_exc()
    window.autofire.fail(f"Autofire stopped with an error: {error!r}")

# sitecustomize.py stopped the collector. What has been loaded stays, so it need never be searched.
gc.freeze()
gc.enable()
