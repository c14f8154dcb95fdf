"""Where past answers are asked for, and one checked request for one day."""

import ipaddress
import json
import re
import threading
import time
from concurrent.futures import Future, wait
from dataclasses import dataclass
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from generator import __version__
from generator.errors import UserError
from generator.words.report import quoted, shortened

MAX_REPLY_BYTES = 65_536
_DATE = "{date}"
_HEADERS = {"User-Agent": f"wordle-atlas/{__version__} (fetches past answers)", "Accept": "application/json"}
_POLL_SECONDS = 0.1


class Failure(Exception):
    """Why a request gave no answer. `status` is that of an HTTP error, and `retry_after` is in seconds."""

    def __init__(self, cause: str, status: int | None = None, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.status, self.retry_after = status, retry_after

    @property
    def is_absence(self) -> bool:
        """The source works, and has nothing for that day."""
        return self.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)

    @property
    def may_pass(self) -> bool:
        passing = (None, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
        return self.status in passing or (self.status or 0) >= HTTPStatus.INTERNAL_SERVER_ERROR


class _NoRedirects(HTTPRedirectHandler):
    """A redirect could lead to a host that the owner never named, or to today's puzzle."""

    def redirect_request(self, *_: object) -> None:
        return None


@dataclass(frozen=True)
class Source:
    template: str
    """A URL with {date} in it."""

    @classmethod
    def parse(cls, text: str) -> "Source":
        """From a template, or from a base URL, under which each day is YYYY-MM-DD.json."""

        def refusal(cause: str) -> UserError:
            return UserError(f"--source {cause}. Give a URL such as https://example.com/wordle/{_DATE}.json.")

        text = text.strip()
        try:
            parts = urlsplit(text)
            has_host = bool((parts.hostname or "").encode("idna")) and parts.port != 0
        except ValueError:
            raise refusal("is not a URL") from None
        if "@" in parts.netloc:
            raise refusal("holds a user name or password, which would not be sent")
        if parts.scheme not in ("http", "https") or not has_host:
            raise refusal(f"{quoted(text)} does not start with https:// or http:// and a host")
        rest = (parts.path + parts.query).replace(_DATE, "")
        if stray := re.search(r"[^!-~]|[{}]", parts.netloc + rest + parts.fragment):
            raise refusal(f"has {quoted(stray[0])} in it, which a URL cannot hold")
        if _DATE not in parts.path + parts.query:
            parts = parts._replace(path=f"{parts.path.rstrip('/')}/{_DATE}.json")
        return cls(parts._replace(fragment="").geturl())

    @property
    def host(self) -> str:
        return urlsplit(self.template).hostname or ""

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    def url(self, day: date) -> str:
        return self.template.replace(_DATE, day.isoformat())

    def answer(self, day: date, seconds: float) -> str:
        """The day's answer, or a Failure, within `seconds`.

        A socket's time-out covers neither the look-up of a name nor a reply that drips, so a thread makes the request,
        and is left behind if it is late.
        """
        deadline = time.monotonic() + seconds
        reply: Future[bytes] = Future()

        def download() -> None:
            try:
                reply.set_result(self._download(day, seconds))
            except Exception as error:
                reply.set_exception(error)

        threading.Thread(target=download, daemon=True).start()
        while not wait([reply], _POLL_SECONDS).done:  # Windows cannot interrupt a long wait.
            if time.monotonic() > deadline:
                raise _too_slow(seconds)
        return _checked_answer(reply.result(), day)

    def _download(self, day: date, seconds: float) -> bytes:
        deadline = time.monotonic() + seconds
        opener = build_opener(_NoRedirects, ProxyHandler({} if self.is_loopback else None))
        body = b""
        try:
            with opener.open(Request(self.url(day), headers=_HEADERS), timeout=seconds) as response:
                while piece := response.read1(MAX_REPLY_BYTES):
                    body += piece
                    if len(body) > MAX_REPLY_BYTES:
                        raise Failure(f"the reply is longer than {MAX_REPLY_BYTES:,} bytes")
                    if time.monotonic() > deadline:
                        raise _too_slow(seconds)
        except HTTPError as error:
            with error:
                raise _http_failure(error) from None
        except (OSError, HTTPException, ValueError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            if isinstance(cause, TimeoutError):
                raise _too_slow(seconds) from None
            words = shortened(getattr(cause, "strerror", None) or str(cause), 120)
            raise Failure(f"the request failed ({words})") from None
        return body


def _too_slow(seconds: float) -> Failure:
    return Failure(f"no whole reply came within {seconds:g} s")


def _http_failure(error: HTTPError) -> Failure:
    cause = f"HTTP {error.code} {shortened(error.reason)}".strip()
    if target := error.headers["Location"]:
        cause += f", a redirect to {shortened(target, 120)}, which is not followed"
    return Failure(cause, error.code, _retry_seconds(error.headers["Retry-After"] or ""))


def _retry_seconds(header: str) -> float | None:
    """Retry-After is a number of seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header.strip()):
        return float(header)
    try:
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max(0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())


def _checked_answer(body: bytes, day: date) -> str:
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        raise Failure("the reply is not JSON") from None
    if not isinstance(reply, dict) or not {"print_date", "solution"} <= reply.keys():
        raise Failure("the reply lacks print_date or solution")
    # No message shows the solution, which for a wrong date may be today's.
    if reply["print_date"] != day.isoformat():
        raise Failure(f"the reply is for another date, {quoted(str(reply['print_date']))}")
    solution = reply["solution"]
    if not isinstance(solution, str) or not re.fullmatch("[A-Za-z]{5}", solution):
        raise Failure("the reply's solution is not five letters")
    return solution.lower()
