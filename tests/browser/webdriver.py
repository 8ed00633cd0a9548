"""Firefox and WebKit as a system packages them, which Playwright cannot drive."""

import base64
import shutil
import signal
import socket
from contextlib import asynccontextmanager

import httpx

from tests.support.servers import Process
from tools.programs import FIREFOXES

# What geckodriver's own profile leaves on.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


class Driver(Process):
    """A WebDriver server, whose browser keeps all its files in the test's folder."""

    def __init__(self, folder):
        super().__init__(folder)
        self.env = {"HOME": str(self.folder), "TMPDIR": str(self.folder)}

    def is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def close(self):
        if self.process:
            self.signal(signal.SIGTERM)  # So that Xvfb frees its display.
            self.process.wait(30)
        super().close()


class Firefox(Driver):
    def command(self):
        return ["geckodriver", "--port", str(self.port), "--websocket-port", "0"]

    def capabilities(self):
        options = {"args": ["-headless"], "prefs": QUIET_FIREFOX}
        if binary := next(filter(None, map(shutil.which, FIREFOXES)), None):
            options["binary"] = binary
        return {"moz:firefoxOptions": options}


class WebKit(Driver):
    def command(self):
        screen = "--server-args=-screen 0 1280x1024x24"
        return ["xvfb-run", "--auto-servernum", screen, "WebKitWebDriver", f"--port={self.port}"]

    def capabilities(self):
        return {}


class Window:
    """One browser's window, with Playwright's names for the little that is needed."""

    def __init__(self, http, session):
        self._http = http
        self._session = session

    async def command(self, name, body=None):
        return await _call(
            self._http, "GET" if body is None else "POST", self._session + name, body
        )

    async def goto(self, url):
        await self.command("/url", {"url": url})

    async def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return await self.command("/execute/sync", {"script": script, "args": [argument]})

    async def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        await self._act("pointer", steps)

    async def type(self, text):
        steps = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        await self._act("key", steps)

    async def screenshot(self):
        return base64.b64decode(await self.command("/screenshot"))

    async def _act(self, device, steps):
        await self.command(
            "/actions", {"actions": [{"type": device, "id": device, "actions": steps}]}
        )


async def _call(http, method, path, body=None):
    answer = await http.request(method, path, json=body)
    assert answer.is_success, answer.text
    return answer.json()["value"]


@asynccontextmanager
async def window_of(driver):
    """Whatever is not for loopback goes to a proxy that refuses it."""
    with driver, socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        refuser = f"127.0.0.1:{nowhere.getsockname()[1]}"
        proxy = {"httpProxy": refuser, "sslProxy": refuser, "noProxy": ["127.0.0.1"]}
        wanted = driver.capabilities() | {"proxy": {"proxyType": "manual", **proxy}}
        address = f"http://127.0.0.1:{driver.port}"
        async with httpx.AsyncClient(base_url=address, timeout=120, trust_env=False) as http:
            made = await _call(http, "POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
            session = f"/session/{made['sessionId']}"
            try:
                window = Window(http, session)
                await window.command("/window/rect", {"width": 500, "height": 850})
                yield window
            finally:
                await _call(http, "DELETE", session)
