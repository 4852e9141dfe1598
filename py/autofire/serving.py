"""A small static server for the built site, on this machine only."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# A browser keeps saved things by port, so the spare ones are the same each time.
USUAL_PORT = 8000
SPARE_PORTS = (8471, 8472, 8473)
_ELSEWHERE = (
    "Port {} is in use. Fights and guns that you saved there are kept, but do not show at this "
    "address.\nTo see them, stop the program on that port and start Autofire again."
)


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

    # Projects take turns at a port. Going by dates, one's index.html would pass for another's,
    # so dates are neither believed nor given.
    def parse_request(self) -> bool:
        understood = super().parse_request()
        if understood:
            del self.headers["If-Modified-Since"]
        return understood

    def send_header(self, keyword: str, value: str) -> None:
        if keyword != "Last-Modified":
            super().send_header(keyword, value)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        # A sandboxed frame has no origin of its own, so to it every file is foreign.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    def __init__(self, site: Path, port: int) -> None:
        # Elsewhere this allows a quick restart. On Windows it binds a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))


def _on_first_free_port(site: Path) -> SiteServer:
    for port in (USUAL_PORT, *SPARE_PORTS):
        with suppress(OSError):
            return SiteServer(site, port)
    return SiteServer(site, 0)


def serve(site: Path, port: int | None = None) -> None:
    """Serve until interrupted. Without a port, take the usual one, or a spare if that is in use."""
    try:
        server = _on_first_free_port(site) if port is None else SiteServer(site, port)
    except (OSError, OverflowError) as error:
        where = "any port" if port is None else f"port {port}"
        raise SystemExit(f"Cannot serve on {where}: {error}") from None
    with server:
        taken = server.server_port
        print(f"Autofire is at http://127.0.0.1:{taken}/ (Ctrl+C stops it)", flush=True)
        if port is None and taken != USUAL_PORT:
            print(_ELSEWHERE.format(USUAL_PORT), flush=True)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
