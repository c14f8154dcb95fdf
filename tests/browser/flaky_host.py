"""A real server on loopback that can be made to fail, for what a browser's offline switch cannot show."""

import gzip
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/atlas/"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Host(ThreadingHTTPServer):
    """`folder` is the deploy. `fault` maps a path in it to None, a status, "drop", "hang" or "hang midway"."""

    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{SUB_PATH}"
        self.folder, self.fault = folder, lambda path: None
        self.sent, self.closing = [], threading.Event()

    def fail(self, fault, when=lambda path: True):
        self.fault = lambda path: fault if when(path) else None


class Handler(BaseHTTPRequestHandler):
    # Chromium ignores the ETags of HTTP/1.0.
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.close_connection = True
        path = self.path.partition("?")[0].removeprefix(SUB_PATH)
        fault = self.server.fault(path)
        if fault == "hang":
            self.server.closing.wait()
        if fault in ("hang", "drop"):
            return
        file = self.server.folder / (path + "index.html" if path.endswith("/") or not path else path).lstrip("/")
        status = fault if isinstance(fault, int) else 200 if file.is_file() else 404
        body = gzip.compress(file.read_bytes() if status == 200 else b"The host's error page", 6, mtime=0)
        tag = f'"{hash(body)}"'
        if status == 200 and not fault and self.headers["If-None-Match"] == tag:
            status, body = 304, b""
        self.server.sent.append((path, len(body)))
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Connection", "close")
            self.send_header("ETag", tag)
            self.send_header("Cache-Control", "max-age=600" if path.startswith("assets/") else "no-cache")
            if body:
                self.send_header("Content-Type", TYPES.get(file.suffix, "text/plain"))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if fault == "hang midway" else body)
        if fault == "hang midway":
            self.server.closing.wait()

    def log_message(self, *arguments):
        pass


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield host
        finally:
            host.closing.set()
            host.shutdown()
