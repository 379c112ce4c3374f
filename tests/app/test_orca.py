"""Games played by what the real Orca says, with keys alone. ./run test debian-13 runs it.

It needs an X display and a session bus of its own."""

import json
import os
import pty
import re
import subprocess
import threading
import time
import tty
import unittest

from programs import PATIENCE, InstalledTest, wait_until, xdotool

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?[{ ]*(?:voice=|\{|$)")
INTERRUPTION = "Interrupting presentation"
CUT = "<cut>"
HINT = r"Suggested move: (.+?)\.(?: |$)"
OTHER_WINDOW = """import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk
Gtk.Window(title="Elsewhere", child=Gtk.Button(label="Idle")).show_all()
Gtk.main()"""
POINTS = r", (empty|white|black)|to place"
CARDS = r" of |Suit|Stock|Pass"
MAU_MAU_PROMPTS = r"Play a card|Choose the suit|touch the stock|can be played"
DRAUGHTS_PROMPTS = r"must capture|Choose a piece"
END = r"P[12] wins"


class Orca(InstalledTest):
    def setUp(self):
        super().setUp()
        self.env.update(
            XDG_RUNTIME_DIR=str(self.home), GTK_A11Y="atspi", G_DEBUG="fatal-criticals",
            LANG="C.UTF-8",
        )
        self.write_settings(speed="fast")
        self.said, self.mark = [], 0

        settings = self.home / ".local/share/orca/user-settings.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps({
            "general": {}, "profiles": {"default": {"enableKeyEcho": False}},
            "pronunciations": {}, "keybindings": {},
        }))

        self.start("openbox")
        self.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "-L",
                   "module-native-protocol-unix", "-L", "module-null-sink norewinds=1")
        wait_until((self.home / "pulse/native").exists)
        self.start("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_until((self.home / "speech-dispatcher/speechd.sock").exists)

        # People come from another window, which makes Orca break off.
        self.start("/usr/bin/python3", "-c", OTHER_WINDOW)
        wait_until(lambda: self.find_windows("Elsewhere"))

        # Orca writes its log line by line only to a terminal.
        ours, its = pty.openpty()
        tty.setraw(its)
        self.addCleanup(os.close, its)
        threading.Thread(target=self.follow, args=[ours], daemon=True).start()
        self.start("orca", "--debug-file", os.ttyname(its), G_DEBUG="")
        self.hear("Elsewhere")

    def start(self, *command, **variables):
        process = subprocess.Popen(command, env=self.env | variables,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

    def follow(self, terminal):
        with open(terminal, encoding="utf-8", errors="replace") as log:
            try:
                for line in log:
                    if match := SPEECH.search(line):
                        self.said.append(match[1])
                    elif INTERRUPTION in line:
                        self.said.append(CUT)
            except OSError:
                # The terminal has closed.
                return

    def hear(self, pattern):
        """Waits for words, since the last key."""
        deadline = time.monotonic() + PATIENCE
        while not (match := re.search(pattern, " ".join(self.said[self.mark:]))):
            self.assertLess(time.monotonic(), deadline, f"{pattern} not in {self.said[-30:]}")
            time.sleep(0.02)
        return match

    def press(self, key, pattern):
        self.mark = len(self.said)
        xdotool("key", key)
        return self.hear(pattern)

    def go_to(self, name, on_table):
        """Tab goes through what can be played, and then leaves the table."""
        for _ in range(100):
            heard = self.press("Tab", r"\w (button|list|label|panel|tab|pane)\b").string
            if name in heard:
                return
            if not re.search(on_table, heard):
                self.press("shift+Tab", "panel|grouping")
        self.fail(f"{name} cannot be reached: {self.said[-30:]}")

    def assert_nothing_is_cut(self):
        """From the first sentence after a key, no speech may be broken off."""
        heard = self.said[self.mark:]
        first = next(i for i, words in enumerate(heard) if re.search(r"\bP[12] \w+s\b", words))
        self.assertNotIn(CUT, heard[first:])

    def finish(self, prompt, on_table):
        """Follows the hints to the end of the game."""
        while not re.search(END, self.hear(f"{prompt}|{END}").string):
            *picks, last = self.press("ctrl+h", HINT)[1].split(", then ")
            for name in picks:
                self.go_to(name, on_table)
                self.press("Return", f"Picked up: {name}. Suggested")
            self.go_to(last, on_table)
            self.press("Return", f"{prompt}|{END}")
            self.assert_nothing_is_cut()

        self.assertIn("\nwinners", self.cli("trace", *wait_until(
            lambda: list(self.data.glob("history/*.mallette")))))

    def open_morris(self):
        self.launch(self.write_save("morris", [], ("human", "random"), seed=1))
        self.assertNotIn(CUT, self.hear("Place a man on an empty point.*")[0])

    def test_a_capture_on_the_focused_square_cuts_nothing(self):
        self.launch(self.write_save("draughts-english", ["e3-d4", "b6-c5"]))
        self.hear(DRAUGHTS_PROMPTS)
        self.go_to("d4", POINTS)
        self.press("Return", "Picked up: d4")
        self.press("Tab", "b6, empty")
        self.press("Return", f"P2 .*({DRAUGHTS_PROMPTS})")
        self.assert_nothing_is_cut()
        self.press("Right", "d6")
        self.press("Left", "b6, empty")

    def test_picking_up_and_putting_back(self):
        self.open_morris()
        self.go_to("P1: 9 men to place", POINTS)
        self.press("Return", "Picked up: P1: 9 men to place. Choices: a7, empty; d7, empty")
        self.press("Escape", "Put back: P1: 9 men to place")

    def test_the_curtain(self):
        self.launch(self.write_save("mau-mau", [], ("human", "human"), seed=1))
        self.hear("Pass the computer to P1")
        self.assertNotIn("Your hand", self.press("F2", "On the pile").string)
        self.press("Tab", "Show my hand")
        self.press("Return", MAU_MAU_PROMPTS)
        self.go_to(self.press("ctrl+h", HINT)[1], CARDS)
        self.press("Return", "P1 plays.*Pass the computer to P2")
        self.assertNotIn("P1 P2", " ".join(self.said))
        self.assert_nothing_is_cut()

    def test_a_race_starts_on_ready(self):
        self.launch(self.write_save("loulou", [], ("human", "human"), seed=1))
        self.hear("P1, S. P2, K.")
        self.press("Return", r"(?s)3.*2.*1.*P1: \w+ of")
        self.press("Escape", "waiting for the signal")

    def test_morris_is_finished(self):
        self.open_morris()
        self.finish("Place a man|Take an opposing|Slide a man|fly to", POINTS)

    def test_mau_mau_is_finished(self):
        self.launch(self.write_save("mau-mau", [], ("human", "random"), seed=1,
                                    options={"target": "1"}))
        self.hear(MAU_MAU_PROMPTS)
        self.press("F2", r"Your hand: (\w+ of \w+[;.] ){5}Stock: 21 cards. On the pile: ")
        self.finish(MAU_MAU_PROMPTS, CARDS)


if __name__ == "__main__":
    unittest.main()
