"""How soon a phone is back in its seat, and what every game's first table weighs."""

import select
import socket
import threading
import time
from urllib.parse import urlsplit

from browser import Browser, Tab
from phone import UPRIGHT, HostTest
from programs import report

OUTAGE_S = 15


class Network:
    """A relay on loopback. While it is down it loses everything, and tells nobody."""

    def __init__(self, port):
        self.port = port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.is_up = True
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            phone, _ = self.listener.accept()
            threading.Thread(target=self.relay, args=[phone], daemon=True).start()

    def relay(self, phone):
        with phone, socket.create_connection(("127.0.0.1", self.port)) as host:
            try:
                while self.is_up:
                    for end in select.select([phone, host], [], [], 0.05)[0]:
                        if not (data := end.recv(65536)):
                            return
                        (host if end is phone else phone).sendall(data)
                host.close()
                while phone.recv(65536):
                    pass
            except ConnectionError:
                pass


def time_return(tab, go, come_back):
    tab.evaluate("document.querySelector('#targets button:enabled').id = 'old'")
    go()
    start = time.monotonic()
    come_back()
    tab.wait_for("#targets button:enabled:not(#old):not(:has(~ #old)):not(#old ~ *)")
    return time.monotonic() - start


def measure_returns(test):
    url = urlsplit(test.host("chess", "--players", "guest,casual")[1])
    browser = Browser()
    test.addCleanup(browser.close)
    tab = Tab(browser, density=3)
    network = Network(url.port)
    tab.join(f"http://127.0.0.1:{network.listener.getsockname()[1]}/#{url.fragment}", "Ana")
    tab.wait_for("#targets button:enabled")

    def lose_network():
        network.is_up = False
        time.sleep(OUTAGE_S)

    def restore_network():
        network.is_up = True

    def sleep():
        tab.call("Page.setWebLifecycleState", state="frozen")
        lose_network()
        restore_network()

    def wake():
        tab.call("Page.setWebLifecycleState", state="active")
        tab.call("Emulation.setFocusEmulationEnabled", enabled=True)

    for what, go, come_back in [
        ("a reload", lambda: None, lambda: tab.call("Page.reload")),
        (f"{OUTAGE_S} s without a network", lose_network, restore_network),
        ("a sleep that lost the connection", sleep, wake),
    ]:
        seconds = time_return(tab, go, come_back)
        report(f"A phone back in its seat after {what}", "2 s", seconds <= 2, f"{seconds:.1f} s")


def weigh_first_table(test, game):
    players = ["guest"] + ["casual"] * (max(game["seats"]) - 1)
    process, invitation = test.host(
        game["id"], "--players", ",".join(players), "--instant", saves=False)
    phone = test.phone(invitation, size=UPRIGHT).join("Ana")
    phone.wait_for("table")
    process.kill()
    return phone.n_bytes / 1000, game["id"]


test = HostTest()
test.setUp()
try:
    measure_returns(test)
    size, game = max(weigh_first_table(test, game) for game in test.games())
    report("A phone's first table, at most of all games", "1500 kB", size <= 1500,
           f"{size:.0f} kB ({game})")
finally:
    test.doCleanups()
