"""The page in Chromium, at the size of a phone and with real touches."""

import json
import random
import time
import unittest
from urllib.parse import urlsplit

from browser import Browser, Tab
from phone import HostTest
from programs import PATIENCE, run, wait_until

# One of each family. The computer plays its beginning, and the guests the last few steps.
GAMES = [
    "goose", "ludo", "chinese-checkers", "chess-giveaway", "draughts-giveaway", "morris",
    "enclosure", "backgammon", "yam", "high-number", "craps", "mau-mau", "skat", "last-trick",
]
LAST_STEPS = 6
NAMES = ["<b>Ana</b>", "Bo"]


class Page(HostTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)
        cls.tabs = [Tab(cls.browser), Tab(cls.browser, 750, 360)]

    def tearDown(self):
        self.assertEqual(self.browser.faults, [])

    def prepare_ending(self, game, n_seats):
        """A save near its end, with guests at the seat that is to finish it and at the next."""
        path = self.home / f"{game}.mallette"
        self.cli("play", game, "--players", ",".join(["casual"] * n_seats), "--seed", 1,
                 "--nodes", 200, "--save", path)
        save = json.loads(path.read_text())
        del save["moves"][-LAST_STEPS:]
        for seat, name in zip(save["seats"], NAMES):
            seat.update(name=name, player="human", guest="any", unnamed=False)
        path.write_text(json.dumps(save))
        return path

    def join(self, invitation):
        for tab, name in zip(self.tabs, NAMES):
            tab.join(invitation, name)
        for tab in self.tabs:
            tab.wait_for("#film")

    def finish(self):
        """Returns the number of touches."""
        chance, n_touches = random.Random(1), 0
        deadline = time.monotonic() + PATIENCE
        while not all(tab.evaluate(tab.shows("#result")) for tab in self.tabs):
            self.assertLess(time.monotonic(), deadline)
            n_touches += sum(tab.play(chance) for tab in self.tabs)
            time.sleep(0.03)
        return n_touches

    def start_chess(self, port=0):
        self.process, self.invitation = self.host(
            "chess", "--players", "guest,guest", "--instant", port=port)

    def find_square(self, tab, square):
        tab.wait_for("#targets button:enabled")
        return tab.locate(f"#targets button[aria-label*={square}]")

    def drag(self, tab, move):
        start, end = self.find_square(tab, move[:2]), self.find_square(tab, move[2:])
        tab.stroke(*([a + (b - a) * i / 5 for a, b in zip(start, end)] for i in range(6)))
        wait_until(lambda: self.steps()[-1:] == [move])

    def open_sheet(self, tab, name):
        tab.touch(f"#open-{name}")
        tab.wait_until("sheet.open && sheet.getAnimations().length === 0")

    def test_a_game_of_each_family(self):
        games = {game["id"]: game for game in self.games()}
        self.assertEqual({games[game]["family"] for game in GAMES},
                         {game["family"] for game in games.values()})

        for game in GAMES:
            with self.subTest(game):
                self.prepare_ending(game, max(min(games[game]["seats"]), 2))
                process, invitation = self.host(game, "--instant", "--hints")
                self.join(invitation)
                self.assertGreater(self.finish(), 0)
                self.assertEqual(process.wait(), 0)
                self.assertIn(self.tabs[0].text("#headline"), process.stdout.read())

    def test_against_the_window(self):
        self.write_settings(more="guest-address='127.0.0.1:0'\nguest-hints=true\n")
        self.launch(self.prepare_ending("mau-mau", 3))

        def scan():
            return run("sh", "-c", "import -window root png:- | zbarimg -q --raw --nodbus - || :")

        invitation = wait_until(scan).strip()
        self.assertRegex(invitation, r"^http://127\.0\.0\.1:\d+/#[0-9a-f]{32}$")
        self.join(invitation)
        self.assertGreater(self.finish(), 0)
        (finished,) = wait_until(lambda: self.saves("history"))
        self.assertEqual([seat["name"] for seat in finished["seats"][:2]], NAMES)

    def test_drags_names_rules_and_coming_back(self):
        ana, bo = self.tabs
        self.start_chess()
        self.join(self.invitation)
        self.drag(ana, "e2e4")
        self.drag(bo, "e7e5")

        bo.wait_until("document.querySelector('[role=status]').textContent.includes('<b>Ana</b>')")
        self.assertFalse(bo.evaluate(bo.shows("b, main button:enabled")))
        # A tap that follows a flick counts.
        self.open_sheet(bo, "rules")
        bo.wait_until("document.querySelector('#rules img')?.naturalWidth")
        bo.touch("#close-sheet")
        bo.wait_until("!document.querySelector('#sheet').open")

        ana.evaluate("window.isOld = true")
        ana.call("Page.reload")
        ana.wait_until("!window.isOld && document.readyState === 'complete'")
        self.drag(ana, "g1f3")

        self.process.kill()
        self.process.wait()
        bo.wait_for("#lost")
        self.assertEqual(bo.evaluate("document.querySelectorAll('main button').length"), 0)
        self.start_chess(port=urlsplit(self.invitation).port)
        self.drag(bo, "b8c6")
        self.assertEqual(self.steps(), ["e2e4", "e7e5", "g1f3", "b8c6"])

        self.open_sheet(bo, "log")
        bo.touch("#leaving summary")
        bo.wait_for("#resign")
        bo.touch("#resign")
        self.assertEqual(self.process.wait(), 0)
        self.assertIn("<b>Ana</b> wins", self.process.stdout.read())


if __name__ == "__main__":
    unittest.main()
