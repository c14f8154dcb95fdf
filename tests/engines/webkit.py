"""WebKitGTK, which shares Safari's layout and JavaScript engines, by WebDriver on a screen of its own."""

import io
import json
import subprocess
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import ImageGrab

from tests.engines.driver import PATIENCE, Browser, BrowserError, closed_port, program, running, until

ROUTES = {
    "Navigate": ("POST", "url"),
    "Back": ("POST", "back"),
    "ExecuteAsyncScript": ("POST", "execute/async"),
    "ElementClick": ("POST", "element/{id}/click"),
    "ElementSendKeys": ("POST", "element/{id}/value"),
    "SetWindowRect": ("POST", "window/rect"),
}
WITHOUT_GPU = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
DESKTOP = {"GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
# The browser's own controls would keep the window wider than a phone.
SLIM_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border-width: 0; }"
MARK_CORNER = """(() => {
  const mark = document.getElementById("corner") ?? document.documentElement.appendChild(document.createElement("i"));
  mark.id = "corner";
  mark.style = `position: fixed; z-index: 99999; top: 0; left: 0; padding: 1px; background: rgb(${given[0]})`;
  return [innerWidth, innerHeight];
})()"""


class WebKit(Browser):
    def __init__(self, port, display):
        self._port, self._display, self._shots = port, display, count()
        until(self._is_listening, "WebKitWebDriver to start")
        wanted = {"timeouts": {"script": PATIENCE * 1000}}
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

    def screenshot(self):
        """Read off the screen, since the driver's own command never answers on some pages.

        A dot of a new color in the view's corner says where the view is, and that this frame has been painted.
        """
        self.next_frame()
        color = (251, next(self._shots) % 200, 249)
        width, height = self.evaluate(MARK_CORNER, color)

        def view():
            screen = ImageGrab.grab(xdisplay=self._display).convert("RGB")
            found = np.argwhere((np.asarray(screen.crop((0, 0, 300, 300))) == color).all(axis=-1)).tolist()
            return found and screen.crop((found[0][1], found[0][0], found[0][1] + width, found[0][0] + height))

        png = io.BytesIO()
        until(view, "the page to be painted").save(png, "PNG", compress_level=1)
        return png.getvalue()


def _proxy_settings(port):
    """For the environment. WebDriver's own `noProxy` makes WebKitGTK 2.50 crash at one start in seven."""
    proxy = f"http://127.0.0.1:{port}"
    settings = {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": "127.0.0.1,localhost"}
    return settings | {name.upper(): value for name, value in settings.items()}


@contextmanager
def webkit(dark=False):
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
        proxy = _proxy_settings(stack.enter_context(closed_port()))
        stack.enter_context(running(command, home, DESKTOP | WITHOUT_GPU | theme | proxy))
        yield WebKit(port, theme["DISPLAY"])
