"""A small static server for the built site, on this machine only."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where .js is often plain text.
    extensions_map = {
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        # A sandboxed frame has no origin of its own, so to it every file is foreign.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(site: Path, port: int | None = None) -> None:
    """Serve until interrupted. Without a port, take the usual one, or any if that is in use."""
    handler = partial(SiteHandler, directory=str(site))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise SystemExit(f"Cannot serve on port {port}: {error}") from None
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    with server:
        print(
            f"Autofire is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
