"""The real program in a real window, with real clicks and keys. Warnings are fatal."""

import subprocess
import unittest

from programs import ProgramTest, wait_until, xdotool

GOOSE_TILE = (110, 620)
# The button under the table.
THROW_BUTTON = (500, 668)
# Morris has a move list, which stands beside its board.
MORRIS_D2 = (345, 526)


class Clicks(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write_settings()

    def test_from_the_library_to_a_finished_game(self):
        process = self.launch()
        # Neither does any harm on the other pages, so both are repeated until play starts.
        wait_until(lambda: self.click(*GOOSE_TILE) or xdotool("sleep", 0.3, "key", "Return")
                   or self.moves())

        wait_until(lambda: self.click(*THROW_BUTTON) or any(self.data.glob("history/*e")))
        self.quit(process)
        (finished,) = (self.data / "history").iterdir()
        self.assertIn("\nwinners ", self.cli("trace", finished))

    def test_typing_and_enter_start_a_game(self):
        process = self.launch()
        xdotool("type", "ladders")
        wait_until(lambda: xdotool("key", "Return", "sleep", 0.3) or self.moves())
        self.quit(process)
        self.assertEqual(self.saves()[0]["game"], "ladders")

    def test_game_reopens_after_a_quit(self):
        process = self.launch("--game", "morris")
        wait_until(lambda: self.click(*MORRIS_D2) or len(self.moves()) >= 2)
        self.assertEqual(self.moves()[0], "place:d2")
        self.quit(process)

        process = self.launch()
        wait_until(lambda: xdotool("key", "ctrl+z") or not self.moves())
        self.quit(process)
        self.assertEqual(self.saves()[0]["undone"][0], "place:d2")

    def test_second_launch_opens_a_save_in_the_first_window(self):
        process = self.launch()
        save = self.write_save("morris", ["place:a1"], players=("human", "random"))
        before = save.read_bytes()
        subprocess.run([self.window_path, save], env=self.env, check=True)

        wait_until(lambda: len(self.moves()) == 2)
        self.assertEqual(len(wait_until(self.find_windows)), 1)
        self.quit(process)
        self.assertEqual(save.read_bytes(), before)

    def test_unknown_game_is_named(self):
        run = subprocess.run(
            [self.window_path, "--game", "go"], env=self.env, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(run.returncode, 1)
        self.assertIn("Unknown game: “go”", run.stderr)


if __name__ == "__main__":
    unittest.main()
