"""Firefox and WebKit as a system packages them, which Playwright cannot drive."""

import base64
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager

import httpx

from harness.servers import Process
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
    """A WebDriver server, whose browser keeps to the test's folder and to loopback."""

    def __init__(self, folder):
        super().__init__(folder)
        # Bound but never listening: as a proxy, it refuses everything.
        self._nowhere = socket.socket()
        self._nowhere.bind(("127.0.0.1", 0))
        self.proxy = f"127.0.0.1:{self._nowhere.getsockname()[1]}"
        self.env = {"HOME": str(self.folder), "TMPDIR": str(self.folder)}

    def is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def close(self):
        super().close()
        self._nowhere.close()


class Firefox(Driver):
    def command(self):
        return ["geckodriver", "--port", str(self.port), "--websocket-port", "0"]

    def capabilities(self):
        options = {"args": ["-headless"], "prefs": QUIET_FIREFOX}
        if binary := next(filter(None, map(shutil.which, FIREFOXES)), None):
            options["binary"] = binary
        proxy = {"httpProxy": self.proxy, "sslProxy": self.proxy, "noProxy": ["127.0.0.1"]}
        return {"moz:firefoxOptions": options, "proxy": {"proxyType": "manual", **proxy}}


class WebKit(Driver):
    """It has no headless mode, so it gets a virtual screen."""

    def command(self):
        return ["WebKitWebDriver", f"--port={self.port}"]

    def launch(self):
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24"]
        self._screen = subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True)
        self.env |= {"DISPLAY": f":{int(self._screen.stdout.readline())}", "GDK_BACKEND": "x11"}
        # Given a proxy as a capability, it crashes at one start in ten.
        self.env |= dict.fromkeys(("http_proxy", "https_proxy"), f"http://{self.proxy}")
        self.env |= {"no_proxy": "127.0.0.1", "GIO_USE_PROXY_RESOLVER": "libproxy"}
        super().launch()

    def close(self):
        super().close()
        with self._screen:
            self._screen.terminate()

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

    async def go_back(self):
        await self.command("/back", {})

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
    """Start the driver and its browser, and stop both afterwards."""
    with driver:
        wanted = driver.capabilities()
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
