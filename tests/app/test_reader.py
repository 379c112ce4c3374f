"""A screen reader's view: a game of each family, finished from the accessibility tree alone.

The games are taken up near their end, unless the first argument is --whole."""

import json
import random
import sys
import time
import unittest

from programs import ProgramTest, report, wait_until, xdotool

try:
    import pyatspi
    from gi.repository import Gio, GLib
except ImportError:
    sys.exit(77)

# A short game of each family, with the options that shorten it.
GAMES = {
    "horse-race": {},
    "ludo-doubles": {},
    "star-chase": {"finish": "any"},
    "chess-giveaway": {},
    "wolf-and-sheep": {},
    "morris": {},
    "backgammon": {},
    "yam": {"columns": "free"},
    "high-number": {},
    "poker-dice": {"rounds": "4"},
    "mau-mau": {"target": "1"},
    "last-trick": {"target": "1"},
    "skat": {"rounds": "1"},
    "enclosure": {"cards": "36"},
}
BUTTONS = ("button", "push button", "toggle button")
GROUPS = ("panel", "grouping")
# GTK shows a button pressed for a quarter of a second before it acts.
PRESS_SECONDS = 0.28
LAST_STEPS = 8
# How GTK before and since 4.14 has something said.
SPEECH = ("object:property-change:accessible-description", "object:announcement")


def walk(node):
    """The application may change the tree while it is being walked."""
    try:
        children = list(node)
    except (GLib.Error, IndexError):
        return
    for child in filter(None, children):
        yield child
        yield from walk(child)


def find(node, name, roles):
    try:
        return next((n for n in walk(node) if n.name == name and n.getRoleName() in roles), None)
    except GLib.Error:
        return None


class Reader(ProgramTest):
    whole = False

    def setUp(self):
        super().setUp()
        self.write_settings(size=(360, 500), more="race='off'\n")
        self.env.update(GTK_A11Y="atspi", G_DEBUG="fatal-criticals")
        self.games = {game["id"]: game for game in json.loads(self.cli("list", "--json"))}
        self.spoken = []
        pyatspi.Registry.registerEventListener(self.hear, *SPEECH)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear, *SPEECH)

    def hear(self, event):
        self.spoken.append(event.any_data)

    def has_heard(self, words):
        while GLib.MainContext.default().iteration(False):
            pass
        return any(words in text for text in self.spoken)

    def play_to_near_the_end(self, game, options, n_seats):
        path = self.home / "whole.json"
        flags = [f"--option={name}={value}" for name, value in options.items()]
        players = ",".join(["beginner"] * n_seats)
        self.cli("play", game, "--players", players, "--seed=1", "--nodes=200", "--save", path,
                 *flags)
        return json.loads(path.read_text())["moves"][:-LAST_STEPS]

    def open_table(self, game, options, whole=True):
        """The computer starts, so that the first step is not the person's own."""
        players = ["random", "human"] + ["random"] * (self.games[game]["seats"][0] - 2)
        moves = [] if whole else self.play_to_near_the_end(game, options, len(players))
        self.launch(self.write_save(game, moves, players, options=options, seed=1, aid=True))
        desktop = pyatspi.Registry.getDesktop(0)
        name = self.cli("rules", game).split("\n")[0]
        table = wait_until(lambda: find(desktop, name, GROUPS))
        return table.getApplication(), table

    def press_anything(self, table, choices):
        targets = list(table)
        choices.shuffle(targets)
        for target in filter(None, targets):
            if target.getState().contains(pyatspi.STATE_SENSITIVE):
                self.assertIn(target.getRoleName(), BUTTONS)
                self.assertNotEqual(target.name, "")
                target.queryAction().doAction(0)
                time.sleep(PRESS_SECONDS)
                return True
        return False

    def finish(self, game, options):
        application, table = self.open_table(game, options, self.whole)
        choices = random.Random(1)

        def play():
            while self.press_anything(table, choices):
                pass
            return find(application, "Rematch", BUTTONS)

        wait_until(play)
        (save,) = wait_until(lambda: list(self.data.glob(f"history/{game}_*.mallette")))
        self.assertIn("\nwinners", self.cli("trace", save))
        wait_until(lambda: self.has_heard(" win") or self.has_heard("draw"))

    def test_every_family_is_played(self):
        families = {game["family"] for game in self.games.values()}
        self.assertEqual({self.games[game]["family"] for game in GAMES}, families)

    def test_every_step_is_said_wherever_the_focus_is(self):
        application, table = self.open_table("morris", {})
        wait_until(lambda: self.has_heard("P1 places a man on"))

        xdotool("key", "shift+Tab")
        wait_until(lambda: not table.getState().contains(pyatspi.STATE_FOCUSED))
        self.spoken.clear()
        self.press_anything(table, random.Random(1))
        wait_until(lambda: self.has_heard("P2 places a man on"))
        wait_until(lambda: self.has_heard("P1 places a man on"))

        xdotool("key", "F2")
        wait_until(lambda: self.has_heard("g7"))

    def test_a_challenge_is_said(self):
        self.launch()
        desktop = pyatspi.Registry.getDesktop(0)
        wait_until(lambda: find(desktop, "Daily challenge", BUTTONS))
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "io.github.mallette.Mallette", "/io/github/mallette/Mallette/window/1",
            "org.gtk.Actions", "Activate",
            GLib.Variant("(sava{sv})", ("challenges", [GLib.Variant("s", "chess")], {})),
            None, Gio.DBusCallFlags.NONE, -1)
        wait_until(lambda: find(desktop, "Start", BUTTONS)).queryAction().doAction(0)
        for words in ("Your side: ", "Computer ", "Your turn"):
            wait_until(lambda: self.has_heard(words))

        xdotool("key", "ctrl+h")
        wait_until(lambda: self.has_heard("Play from here"))
        xdotool("key", "ctrl+shift+h")
        wait_until(lambda: self.has_heard("The solution"))


def add_test(game, options):
    setattr(Reader, f"test_finish_{game}", lambda self: self.finish(game, options))


if __name__ == "__main__":
    for item in GAMES.items():
        add_test(*item)
    Reader.whole = sys.argv[1:2] == ["--whole"]
    result = unittest.main(argv=sys.argv[:1] + sys.argv[1 + Reader.whole:], exit=False).result
    if Reader.whole:
        n_failed = len(result.failures) + len(result.errors)
        report(f"Whole games of {len(GAMES)} families over AT-SPI", "all finished", not n_failed,
               f"{n_failed} failed")
    sys.exit(not result.wasSuccessful())
