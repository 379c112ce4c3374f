"""Nothing is lost: the window is killed at random moments, or shares its data with another."""

import json
import random
import re
import subprocess
import time
import unittest

from programs import ProgramTest, wait_until

# Long animations, bursts of dealt cards, and long thoughts.
GAMES = [("goose", "expert"), ("mau-mau", "casual"), ("morris", "expert")]
STEP = re.compile(r"Showing step (\d+)")
LONGEST_LIFE = 1.5


class Kills(ProgramTest):
    kills = 6

    def start(self, *arguments, **variables):
        process = subprocess.Popen(
            [self.window_path, *arguments], stdout=subprocess.PIPE, encoding="utf-8",
            env=self.env | {"G_MESSAGES_DEBUG": "Mallette"} | variables,
        )
        self.addCleanup(process.stdout.close)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def read_step(self, process):
        """The next step that the window shows."""
        return next(int(found[1]) for found in map(STEP.search, process.stdout) if found)

    def put_game(self, number):
        """Leaves a game of computers open, as an earlier run would have."""
        game, level = GAMES[number % len(GAMES)]
        name = f"{game}_{number}.mallette"
        (self.data / "saves").mkdir(parents=True, exist_ok=True)
        self.write_save(game, [], players=[level] * 2).rename(self.data / "saves" / name)
        self.write_settings(
            speed="instant" if number % 4 == 3 else "fast", more=f"open-match='{name}'\n"
        )
        return name

    def test_game_reopens_where_it_was_killed(self):
        moments = random.Random(1)
        name, number, saved = None, 0, []

        for kill in range(self.kills):
            if not name:
                name, number, saved = self.put_game(number), number + 1, []

            process = self.start()
            first = self.read_step(process)
            self.assertEqual(first, len(saved) + 1)
            time.sleep(moments.uniform(0, LONGEST_LIFE))
            process.kill()
            shown = max([first, *map(int, STEP.findall(process.stdout.read()))])
            process.wait()

            finished = self.data / "history" / name
            path = finished if finished.exists() else self.data / "saves" / name
            moves = json.loads(path.read_text())["moves"]
            self.assertGreaterEqual(len(moves), shown - 1)
            self.assertEqual(moves[:len(saved)], saved)
            self.assertIn("sound=false", self.settings.read_text())
            self.cli("trace", path)
            saved = moves
            name = None if finished.exists() or kill % 2 else name

        for path in self.data.glob("history/*.mallette"):
            self.assertIn("\nwinners", self.cli("trace", path))

    def test_two_processes_keep_a_save_each(self):
        name = self.put_game(2)
        first = self.start()
        self.read_step(first)
        # Without the bus it cannot know of the first, as in another session.
        second = self.start(DBUS_SESSION_BUS_ADDRESS="disabled:", G_DEBUG="")

        wait_until(lambda: len({path.name for path in self.data.glob("*/*.mallette")}) == 2)
        for process in first, second:
            process.kill()
            process.wait()

        paths = list(self.data.glob("*/*.mallette"))
        self.assertIn(name, [path.name for path in paths])
        for path in paths:
            self.cli("trace", path)


if __name__ == "__main__":
    unittest.main()
