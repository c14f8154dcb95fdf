"""A stand-in for the game's endpoint, on loopback."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from generator.words.history import FIRST_PUZZLE
from generator.words.load import WordOptions, load_word_lists

WORDS = load_word_lists(WordOptions()).answers.words


def answer_on(day):
    return WORDS[(day - FIRST_PUZZLE).days * 37 % len(WORDS)]


def status(code, body=b"", **headers):
    def reply(handler):
        handler.send_response(code)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return reply


def puzzle(**changes):
    def reply(handler):
        fields = {"id": 7, "solution": answer_on(handler.day), "print_date": str(handler.day)}
        status(200, json.dumps(fields | changes).encode())(handler)

    return reply


def hang(handler):
    handler.server.closing.wait()


def drip(start):
    def reply(handler):
        handler.wfile.write(start)
        while not handler.server.closing.wait(0.01):
            handler.wfile.write(b" ")

    return reply


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.day = date.fromisoformat(re.search(r"\d{4}-\d\d-\d\d", self.path)[0])
        self.server.requests.append(self)
        script = self.server.scripts.get(self.day)
        with suppress(ConnectionError):
            (script.pop(0) if script else self.server.usual)(self)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """A day gets the replies in its script, in turn, and after those the usual one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v2/"
        self.scripts, self.usual, self.requests = {}, puzzle(), []
        self.closing = threading.Event()

    @property
    def days_asked(self):
        return [request.day for request in self.requests]


@contextmanager
def standing_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
