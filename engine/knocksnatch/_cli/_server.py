"""A small web server for the built site."""

import argparse
import contextlib
import errno
import functools
import ipaddress
import socket
import sys
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

USUAL_PORT = 8000
_ON_WINDOWS = sys.platform == "win32"
# Windows denies access to a port that the system has reserved, or that a program holds for itself alone.
_PORT_IS_TAKEN = (errno.EADDRINUSE, errno.EACCES) if _ON_WINDOWS else (errno.EADDRINUSE,)
# Python would ask the system, and Windows often has these wrong.
FILE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help=f"default: {USUAL_PORT}, or the next free one")
    parser.add_argument(
        "--host",
        nargs="?",
        const="0.0.0.0",
        default="127.0.0.1",
        help="the address to listen on; leave out the value to let other devices on your network connect",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def serve(site: Path, arguments: argparse.Namespace) -> None:
    with contextlib.suppress(KeyboardInterrupt), _listen(site, arguments.host, arguments.port) as server:
        host, port = server.socket.getsockname()[:2]
        listening = ipaddress.ip_address(host)
        here = f"http://{'127.0.0.1' if listening.is_unspecified else host}:{port}/"
        print(f"Knock & Snatch is at {here} (Ctrl+C stops it)", flush=True)
        if not listening.is_loopback:
            name = socket.gethostname() if listening.is_unspecified else host
            print(
                f"On another device, open http://{name}:{port}/ or use this computer's network address.\n"
                "That device can only play while this server runs, "
                "because browsers need HTTPS for offline use.",
                flush=True,
            )
        if not arguments.no_open:
            webbrowser.open(here)
        server.serve_forever()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _listen(site: Path, host: str, port: int | None) -> ThreadingHTTPServer:
    """Saved games belong to an address, so the usual port is tried first."""
    ports = range(USUAL_PORT, USUAL_PORT + 20) if port is None else [port]
    for candidate in ports:
        try:
            return _Server((host, candidate), functools.partial(_Handler, directory=str(site)))
        except OSError as error:
            if error.errno not in _PORT_IS_TAKEN:
                raise OSError(f"Cannot listen on {host}, port {candidate}: {error.strerror}.") from None
    raise OSError(f"Port {ports[0]} is in use. Choose another with --port.")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = not _ON_WINDOWS  # There it would bind a port that another server is using.


class _Handler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed in mid-download
            super().handle()

    def do_GET(self) -> None:
        del self.headers["If-Modified-Since"]  # another copy served at this address may have older files
        super().do_GET()

    def guess_type(self, path: object) -> str:
        return FILE_TYPES.get(Path(str(path)).suffix, "application/octet-stream")

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == 200 and self.path.startswith("/assets/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Access-Control-Allow-Origin", "*")  # a sandboxed frame has no origin

    def log_message(self, format: str, *args: object) -> None:
        pass
