"""A preview server that answers as GitHub Pages does, so that what works here works there.

Every request looks the folder up again by its path, so a rebuild shows at once, even with a new base URL.
"""

import errno
import gzip
import hashlib
import os
import socket
import socketserver
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from generator.errors import UserError
from generator.site.manifest import read_manifest

LOOPBACK = "127.0.0.1"

# Not `mimetypes`: on Windows it reads the registry, which can call a script text/plain and so break ES modules.
_TEXT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".csv": "text/csv",
    ".txt": "text/plain",
}
_BINARY_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".ico": "image/vnd.microsoft.icon",
    ".woff2": "font/woff2",
    ".wasm": "application/wasm",
}
_BYTES_WORTH_REMEMBERING = 100_000


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Serve `folder` from a thread, and yield the site's address, which ends in "/". Port 0 is any free port."""
    if read_manifest(folder) is None and _file_at(folder, ["index.html"]) is None:
        raise UserError(f"There is no built site in {folder}. Run `wordle-atlas build` first, or give --dir.")
    if read_manifest(folder) is None and read_manifest(whole := folder.resolve().parent):
        raise UserError(f"{folder} is part of a site, and needs the rest of it. Use --dir {whole}.")
    try:
        server = _Server(folder.absolute(), port)
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        raise UserError(f"Port {port} {cause}. Choose another with --port, or any free one with --port 0.") from None
    with server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}{server.sub_path()}"
        finally:
            server.shutdown()
            server.hang_up()


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    # On Windows the option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, folder: Path, port: int) -> None:
        self.folder = folder
        self._connections: set[socket.socket] = set()
        super().__init__((LOOPBACK, port), _Handler)

    def sub_path(self) -> str:
        manifest = read_manifest(self.folder)
        return urlsplit(manifest.base_url).path if manifest and manifest.base_url else "/"

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def hang_up(self) -> None:
        """A browser's kept-alive connections would otherwise be answered after the server has stopped."""
        for connection in self._connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers drop connections all the time.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    # Headers and body are two writes, and the second would wait 40 ms for the first one's acknowledgement.
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        sub_path = self.server.sub_path()
        mount, names = _names_in(sub_path), _names_in(path)
        if names[: len(mount)] == mount:
            self._answer(names[len(mount) :], path.endswith("/"), sub_path, mark + query)
        elif not names:
            self._redirect(HTTPStatus.FOUND, sub_path)
        else:
            # On Pages this address belongs to another site, whose 404 page is not ours.
            self._send(HTTPStatus.NOT_FOUND, f"Not found. The site is under {sub_path}\n".encode(), ".txt")

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet: a line a request would bury the address."""

    def _answer(self, names: list[str], ends_in_slash: bool, sub_path: str, query: str) -> None:
        folder = self.server.folder
        index = _file_at(folder, [*names, "index.html"])
        file = index if ends_in_slash else _file_at(folder, names)
        if file is None and names and not ends_in_slash:
            file = _file_at(folder, [*names[:-1], names[-1] + ".html"])
        if file is None and index is not None:
            location = sub_path + "".join(quote(name) + "/" for name in names)
            self._redirect(HTTPStatus.MOVED_PERMANENTLY, location + query)
        elif file is not None and (body := _content(file)) is not None:
            self._send(HTTPStatus.OK, body, file.suffix, is_hashed=names[:1] == ["assets"])
        elif (page := _file_at(folder, ["404.html"])) and (body := _content(page)) is not None:
            self._send(HTTPStatus.NOT_FOUND, body, ".html")
        else:
            self._send(HTTPStatus.NOT_FOUND, b"Not found.\n", ".txt")

    def _redirect(self, status: HTTPStatus, location: str) -> None:
        self._respond(status, {"Location": location, "Cache-Control": "no-cache", "Content-Length": "0"})

    def _send(self, status: HTTPStatus, body: bytes, suffix: str, is_hashed: bool = False) -> None:
        headers = {
            # Pages caches everything for ten minutes, which in a preview would hide a rebuild.
            "Cache-Control": "max-age=600" if is_hashed else "no-cache",
            "ETag": f'W/"{hashlib.sha256(body).hexdigest()[:16]}"',
            "Vary": "Accept-Encoding",
        }
        if status == HTTPStatus.OK and self.headers.get("If-None-Match") == headers["ETag"]:
            self._respond(HTTPStatus.NOT_MODIFIED, headers)
            return
        if suffix in _TEXT_TYPES:
            headers["Content-Type"] = f"{_TEXT_TYPES[suffix]}; charset=utf-8"
            if _accepts_gzip(self.headers.get("Accept-Encoding", "")):
                headers["Content-Encoding"] = "gzip"
                body = _gzipped(body) if len(body) < _BYTES_WORTH_REMEMBERING else _gzipped_once(body)
        else:
            headers["Content-Type"] = _BINARY_TYPES.get(suffix, "application/octet-stream")
        self._respond(status, headers | {"Content-Length": str(len(body))}, body)

    def _respond(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def _names_in(path: str) -> list[str]:
    return [unquote(segment) for segment in path.split("/") if segment]


def _file_at(folder: Path, names: list[str]) -> Path | None:
    """The regular file inside `folder` with exactly these names, on a disk that ignores case too."""
    path = folder
    try:
        for name in names:
            if name in (".", "..") or Path(name).name != name or "\\" in name:
                return None
            # Listing 15,000 openers is slow, so list only where the disk also knows the name in another case.
            is_ambiguous = name.swapcase() != name and (path / name.swapcase()).exists()
            if is_ambiguous and name not in os.listdir(path):  # noqa: PTH208
                return None
            path /= name
        return path if path.is_file() and path.resolve().is_relative_to(folder.resolve()) else None
    except (OSError, ValueError):
        return None


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None


def _accepts_gzip(header: str) -> bool:
    offers = (offer.partition(";q=") for offer in header.lower().replace(" ", "").split(","))
    return any(coding == "gzip" and (not weight or weight.strip("0.")) for coding, _, weight in offers)


def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)


# Keyed on the content itself, so no rebuild can make an entry stale.
_gzipped_once = lru_cache(maxsize=32)(_gzipped)
