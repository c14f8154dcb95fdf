"""What the drivers of WebKit and Firefox share: the few WebDriver commands that the tests need.

Playwright drives only its own patched builds of these two, so the system's are driven by their own protocols.
"""

import base64
import os
import shutil
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress

PATIENCE = 90
ENTER = "\ue007"
READY = "!document.documentElement.classList.contains('scripted') || document.documentElement.dataset.ready"
# In one step, since a page may replace the element at any time.
SHOW = "[document.querySelector(given[0])].some((found) => (found?.scrollIntoView({ block: 'center' }), found))"
IN_PAGE = """const done = arguments[arguments.length - 1];
(async (...given) => (%s))(...arguments).then((value) => done({ value }), (error) => done({ error: String(error) }));"""


class BrowserError(Exception):
    pass


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise BrowserError(f"{names[0]} is not installed; CONTRIBUTING.md names its package.")
    return found


def until(attempt, what):
    """The first true result of `attempt`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise BrowserError(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return result


@contextmanager
def closed_port():
    """A loopback port that refuses every connection. As a browser's proxy, it keeps all traffic on this machine."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def running(command, home, env=None, **options):
    """A process with a home folder of its own. It ends with all its children."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    environment = inherited | {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"} | (env or {})
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


class Browser(ABC):
    @abstractmethod
    def send(self, command, **parameters):
        """A WebDriver command by its name in Marionette, and its value."""

    @abstractmethod
    def resize(self, width, height):
        """Set the size of the page's view, in CSS pixels."""

    def visit(self, url):
        """Open a page afresh, and wait until its script has run."""
        self.send("Navigate", url="about:blank")
        self.send("Navigate", url=url)
        self.wait(READY)

    def evaluate(self, expression, *given):
        """The value of a JavaScript expression, which may await, and finds its arguments in `given`."""
        outcome = self.send("ExecuteAsyncScript", script=IN_PAGE % expression, args=given)
        if "error" in outcome:
            raise BrowserError(outcome["error"])
        return outcome.get("value")

    def wait(self, expression, *given):
        return until(lambda: self.evaluate(expression, *given), f"{expression} {given or ''}")

    def find(self, selector):
        """Wait for an element, and bring it into view."""
        self.wait(SHOW, selector)

    def _element(self, selector):
        self.find(selector)
        return next(iter(self.wait("document.querySelector(given[0])", selector).values()))

    def text(self, selector):
        return self.wait("document.querySelector(given[0])?.innerText", selector)

    def click(self, selector):
        self.send("ElementClick", id=self._element(selector))

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self._element(selector), text=text)

    def next_frame(self):
        self.evaluate("await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def screenshot(self):
        """What is in view, as a PNG."""
        self.next_frame()
        return base64.b64decode(self.send("TakeScreenshot", full=False))
