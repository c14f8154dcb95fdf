"""A preview server that answers as GitHub Pages does, so that what works here works there.

The standard library's file handler has no gzip, sub-path or 404 page, ignores case where the disk does, and follows
links out of the folder, so only its base class is used. Each request reads the folder anew, so a rebuild shows at once.
"""

import errno
import gzip
import hashlib
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from mimetypes import MimeTypes
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from generator.errors import UserError
from generator.site.manifest import read_manifest

# Python's own table. `mimetypes.guess_type` also reads the Windows registry, which may call a script text/plain.
_TYPES = MimeTypes().types_map[True] | {".js": "text/javascript"}
_gzipped = lru_cache(maxsize=256)(partial(gzip.compress, compresslevel=6))


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Serve `folder` from a thread, and yield the site's address, which ends in "/". Port 0 is any free port."""
    if read_manifest(folder) is None and _read(folder, ["index.html"]) is None:
        raise UserError(f"There is no built site in {folder}. Run `wordle-atlas build` first, or give --dir.")
    if read_manifest(folder) is None and read_manifest(whole := folder.resolve().parent):
        raise UserError(f"{folder} is part of a site, and needs the rest of it. Use --dir {whole}.")
    try:
        server = _Server(("127.0.0.1", port), partial(_Handler, folder.absolute()))
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        raise UserError(f"Port {port} {cause}. Choose another with --port, or any free one with --port 0.") from None
    with server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}{_sub_path(folder)}"
        finally:
            server.shutdown()


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    allow_reuse_address = os.name != "nt"  # On Windows the option would let two servers share a port.


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Headers and body are two writes, and the second would wait 40 ms for the first one's acknowledgement.
    disable_nagle_algorithm = True

    def __init__(self, folder: Path, *arguments: Any) -> None:
        self.folder = folder
        with suppress(ConnectionError):  # Browsers drop connections all the time.
            super().__init__(*arguments)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet: a line for each request would bury the address."""

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        sub_path = _sub_path(self.folder)
        mount, names = ([unquote(name) for name in own.split("/") if name] for own in (sub_path, path))
        if mount and not names:
            return self._send(HTTPStatus.FOUND, Location=sub_path)
        if names[: len(mount)] != mount:
            # On Pages this address belongs to another site, whose 404 page is not ours.
            return self._send(HTTPStatus.NOT_FOUND, f"Not found. The site is under {sub_path}\n".encode())
        names = names[len(mount) :]
        index = [*names, "index.html"]
        files = [index] if path.endswith("/") else [names, [*names[:-1], "".join(names[-1:]) + ".html"]]
        for file in files:
            if (body := _read(self.folder, file)) is not None:
                return self._send(HTTPStatus.OK, body, "/".join(file))
        if _read(self.folder, index) is not None:
            location = sub_path + "".join(quote(name) + "/" for name in names) + mark + query
            return self._send(HTTPStatus.MOVED_PERMANENTLY, Location=location)
        self._send(HTTPStatus.NOT_FOUND, _read(self.folder, ["404.html"]) or b"Not found.\n", "404.html")

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, body: bytes = b"", name: str = "note.txt", **headers: str) -> None:
        kind = _TYPES.get(Path(name).suffix, "application/octet-stream")
        is_text = kind.startswith("text/") or kind.endswith(("json", "xml"))
        headers |= {
            "Content-Type": f"{kind}; charset=utf-8" if is_text else kind,
            # Pages caches everything for ten minutes, which would hide a rebuild. An asset's path changes with it.
            "Cache-Control": "max-age=600" if name.startswith("assets/") else "no-cache",
            "ETag": f'W/"{hashlib.sha256(body).hexdigest()[:16]}"',
            "Vary": "Accept-Encoding",
        }
        if is_text and re.search(r"gzip(?!\s*;\s*q=[0.]+\s*(,|$))", self.headers.get("Accept-Encoding", "")):
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        headers["Content-Length"] = str(len(body))
        is_unchanged = status == HTTPStatus.OK and self.headers.get("If-None-Match") == headers["ETag"]
        self.send_response(HTTPStatus.NOT_MODIFIED if is_unchanged else status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        if self.command != "HEAD" and not is_unchanged:
            self.wfile.write(body)


def _sub_path(folder: Path) -> str:
    manifest = read_manifest(folder)
    return urlsplit(manifest.base_url).path if manifest and manifest.base_url else "/"


def _read(folder: Path, names: list[str]) -> bytes | None:
    """The regular file inside `folder` whose path has exactly these names, even on a disk that ignores case."""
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
        return path.read_bytes() if path.is_file() and path.resolve().is_relative_to(folder.resolve()) else None
    except (OSError, ValueError):
        return None
