"""WebKitGTK, which shares Safari's layout and JavaScript engines, by WebDriver on a screen of its own."""

import json
import subprocess
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.engines.driver import PATIENCE, Browser, BrowserError, closed_port, program, running, until

ROUTES = {
    "Navigate": ("POST", "url"),
    "Back": ("POST", "back"),
    "ExecuteAsyncScript": ("POST", "execute/async"),
    "ElementClick": ("POST", "element/{id}/click"),
    "ElementSendKeys": ("POST", "element/{id}/value"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
WITHOUT_GPU = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
DESKTOP = {"GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
# The browser's own controls would keep the window wider than a phone.
SLIM_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border-width: 0; }"


class WebKit(Browser):
    def __init__(self, port, proxy_port):
        self._port = port
        until(self._is_listening, "WebKitWebDriver to start")
        proxy = dict.fromkeys(["httpProxy", "sslProxy"], f"127.0.0.1:{proxy_port}")
        wanted = {
            "proxy": {"proxyType": "manual", "noProxy": ["127.0.0.1", "localhost"], **proxy},
            "timeouts": {"script": PATIENCE * 1000},
        }
        self._session = self._request("POST", "/session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def _is_listening(self):
        try:
            return self._request("GET", "/status")
        except ConnectionError:
            return False

    def _request(self, method, path, body=None):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE + 5)
        try:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise BrowserError(f"{value['error']}: {value['message']}")
        return value

    def send(self, command, **parameters):
        method, path = ROUTES[command]
        return self._request(method, f"/session/{self._session}/{path.format(**parameters)}", parameters)

    def resize(self, width, height):
        wider, taller = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.send("SetWindowRect", width=width + wider, height=height + taller)
        self.wait("innerWidth === given[0]", width)


@contextmanager
def _started(dark):
    driver, screen = program("WebKitWebDriver"), program("Xvfb")
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        command = [screen, "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1600x2400x24"]
        display = stack.enter_context(running(command, home, stdout=subprocess.PIPE)).stdout.readline()
        theme = {"DISPLAY": f":{int(display)}", "GTK_THEME": "Adwaita:dark" if dark else "Adwaita"}
        with closed_port() as port:
            command = [driver, "--host=127.0.0.1", f"--port={port}"]
        for toolkit in ("gtk-3.0", "gtk-4.0"):
            folder = Path(home, ".config", toolkit)
            folder.mkdir(parents=True)
            (folder / "gtk.css").write_text(SLIM_TOOLBAR)
        stack.enter_context(running(command, home, DESKTOP | WITHOUT_GPU | theme))
        yield WebKit(port, stack.enter_context(closed_port()))


@contextmanager
def webkit(dark=False):
    with ExitStack() as stack:
        try:
            browser = stack.enter_context(_started(dark))
        except TimeoutError:
            # On a very busy machine the browser may fail to come up, and the driver then waits for it forever.
            browser = stack.enter_context(_started(dark))
        yield browser
