"""Headless Firefox, by Marionette: the protocol that is built into it, and so needs no geckodriver."""

import base64
import json
import socket
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.engines.driver import PATIENCE, Browser, BrowserError, closed_port, program, running, until

QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.unified": False,
}
# A window cannot be as narrow as a phone, but the view inside it can.
RESIZE_VIEW = """const [width, height] = arguments;
const { style } = gBrowser.selectedBrowser;
style.minWidth = style.maxWidth = `${width}px`;
style.minHeight = style.maxHeight = `${height}px`;"""


def _loopback_only(proxy_port):
    """Whatever QUIET misses goes to a proxy that refuses it, and no name is looked up."""
    return {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxy_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxy_port,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
    }


class Firefox(Browser):
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.send("NewSession", timeouts={"script": PATIENCE * 1000})

    def _receive(self):
        """A message is its length, a colon, and JSON."""
        length = b""
        while (byte := self._stream.read(1)) != b":":
            if not byte:
                raise BrowserError("Firefox closed the connection")
            length += byte
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, command if ":" in command else f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise BrowserError(f"{error['error']}: {error['message']}")
        return result.get("value", result) if isinstance(result, dict) else result

    def resize(self, width, height):
        self.send("SetWindowRect", width=max(width, 600), height=height + 200)
        self.send("Marionette:SetContext", value="chrome")
        self.send("ExecuteScript", script=RESIZE_VIEW, args=[width, height])
        self.send("Marionette:SetContext", value="content")
        self.wait("innerWidth === given[0]", width)

    def pdf(self):
        """The page as the print dialog's defaults would print it, which leave out backgrounds."""
        return base64.b64decode(self.send("Print", background=False))


@contextmanager
def firefox(dark=False):
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote"]
    with ExitStack() as stack:
        profile = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        own = {"marionette.port": 0, "ui.systemUsesDarkTheme": int(dark), "ui.useOverlayScrollbars": 1}
        preferences = QUIET | _loopback_only(stack.enter_context(closed_port())) | own
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items()]
        (profile / "user.js").write_text("".join(lines))
        env = {"MOZ_REMOTE_ALLOW_SYSTEM_ACCESS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
        stack.enter_context(running([*command, "--profile", profile], profile, env))
        announced = profile / "MarionetteActivePort"
        port = until(lambda: announced.exists() and announced.read_text(), "Firefox to start")
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE))
        yield Firefox(stack.enter_context(connection.makefile("rwb")))
