"""Chromium at the size of a phone, driven through its debugging pipe."""

import base64
import json
import os
import shutil
import subprocess
import tempfile
import time

from programs import PATIENCE

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-extensions",
    "--disable-dev-shm-usage", "--no-proxy-server", "--mute-audio", "--remote-debugging-pipe",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
] + ["--no-sandbox"] * (os.geteuid() == 0)

# A point of the button that no later one covers, as a finger would look for.
FIND_POINT = """(button) => {
  const targets = [...document.querySelectorAll("#targets button")];
  const rect = button.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.12, 0.88, 0.04, 0.96];
  button.scrollIntoView({block: "nearest"});
  const covers = document.querySelector("#targets [aria-pressed]") ? [] : targets;
  covers.forEach((each) => each.style.pointerEvents = "auto");
  const point = shares.flatMap((y) => shares.map((x) =>
    [rect.x + x * rect.width, rect.y + y * rect.height])
  ).find(([x, y]) => document.elementFromPoint(x, y) === button);
  covers.forEach((each) => each.style.pointerEvents = "");
  return point || [rect.x + rect.width / 2, rect.y + rect.height / 2];
}"""


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh",
             shutil.which("chromium"), *FLAGS, f"--user-data-dir={self.profile.name}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        )
        self.buffer = b""
        self.n_calls = 0
        self.faults = []

    def close(self):
        self.call("Browser.close")
        self.process.communicate()
        self.profile.cleanup()

    def call(self, method, session=None, **parameters):
        self.n_calls += 1
        call = {"id": self.n_calls, "method": method, "params": parameters}
        call |= {"sessionId": session} if session else {}
        self.process.stdin.write(json.dumps(call).encode() + b"\0")
        self.process.stdin.flush()

        while True:
            while b"\0" not in self.buffer:
                data = self.process.stdout.read1()
                assert data, "Chromium has gone"
                self.buffer += data
            text, self.buffer = self.buffer.split(b"\0", 1)
            answer = json.loads(text)
            if answer.get("id") == self.n_calls:
                assert "error" not in answer, answer
                return answer["result"]
            self.note(answer.get("method"), answer.get("params"))

    def note(self, event, details):
        if (event == "Runtime.exceptionThrown"
                or event == "Runtime.consoleAPICalled" and details["type"] == "error"
                or event == "Log.entryAdded" and details["entry"]["source"] == "security"):
            self.faults.append(details)


class Tab:
    """One person's phone, with storage of its own."""

    def __init__(self, browser, width=390, height=750, density=1):
        self.browser = browser
        context = browser.call("Target.createBrowserContext")
        target = browser.call("Target.createTarget", url="about:blank", **context)
        self.session = browser.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        self.density = density
        self.resize(width, height)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.call("Runtime.enable")
        self.call("Log.enable")

    def call(self, method, **parameters):
        return self.browser.call(method, self.session, **parameters)

    def resize(self, width, height):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=self.density, mobile=True)

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_until(self, script):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(script)):
            assert time.monotonic() < deadline, (script, self.evaluate("document.body.innerText"))
            time.sleep(0.02)
        return value

    def shows(self, selector):
        """A script that says whether the page shows such an element."""
        return (f"[...document.querySelectorAll({json.dumps(selector)})]"
                ".some((each) => each.checkVisibility({visibilityProperty: true}))")

    def wait_for(self, selector):
        self.wait_until(self.shows(selector))

    def text(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")

    def open(self, url):
        self.call("Page.navigate", url=url)
        self.wait_until("document.readyState === 'complete' && location.protocol === 'http:'")

    def answer(self, text):
        self.wait_for("input")
        self.touch("input")
        self.evaluate("document.querySelector('input').select()")
        self.call("Input.insertText", text=text)
        self.call("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r",
                  windowsVirtualKeyCode=13)

    def join(self, url, name):
        self.open(url)
        self.answer(name)
        self.wait_until(f"!{self.shows('input')}")

    def locate(self, selector, index=0):
        return self.evaluate(f"""(() => {{
          const all = document.querySelectorAll({json.dumps(selector)});
          return all.length ? ({FIND_POINT})(all[{index} % all.length]) : null;
        }})()""")

    def stroke(self, *points):
        for index, (x, y) in enumerate(points):
            self.call("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart",
                      touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def touch(self, selector, index=0):
        """Returns whether there was anything to touch."""
        point = self.locate(selector, index)
        if point:
            self.stroke(point)
        return bool(point)

    def play(self, random):
        """One touch: where a hint says, or to ask for one, or else anywhere that is allowed."""
        return (self.touch("main .advised:enabled") or self.touch("#hint:enabled:not([hidden])")
                or self.touch("main button:enabled", random.randrange(1000)))

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
