"""Starts the page. PyScript has fetched app.zip, which holds the compiled package."""

import sys
import traceback

from js import window

sys.path.insert(0, "app.zip")

try:
    from autofire.browser.start import start

    start()
except Exception as error:
    traceback.print_exc()
    window.autofire.fail(f"Autofire stopped with an error: {error!r}")
