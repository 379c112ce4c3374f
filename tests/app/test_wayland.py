"""A game played to its end under Wayland, drawn with GL. ./run test debian-13 runs it."""

import subprocess
import unittest

from programs import InstalledTest, run, wait_until

# A window that draws nothing has a handful of colours; a painted board has thousands.
MANY_COLOURS = 1000


class Wayland(InstalledTest):
    def start(self, *command, **options):
        process = subprocess.Popen(command, env=self.env, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def setUp(self):
        super().setUp()
        config = self.home / "sway.conf"
        config.write_text("output HEADLESS-1 resolution 1000x700\nxwayland disable\n")
        self.env.pop("DISPLAY", None)
        self.env.update(
            XDG_RUNTIME_DIR=str(self.home), WLR_BACKENDS="headless", WLR_RENDERER="pixman",
            GDK_BACKEND="wayland", GSK_RENDERER="ngl", GSK_DEBUG="renderer",
            G_DEBUG="fatal-criticals", LANG="C.UTF-8",
        )
        self.start("sway", "--config", config, stderr=subprocess.DEVNULL)
        self.env["WAYLAND_DISPLAY"] = wait_until(lambda: list(self.home.glob("wayland-?")))[0].name
        # Without a keyboard that stays, the window would lose the focus after each key.
        self.start("wtype", "-s", "4000000")

    def press(self, *keys):
        run("wtype", "-s", "150", *keys, env=self.env)

    def count_colours(self):
        picture = subprocess.check_output(["grim", "-t", "ppm", "-"], env=self.env)
        return len({picture[i:i + 3] for i in range(0, len(picture), 3)})

    def test_a_game_is_played(self):
        self.write_settings(speed="fast")
        save = self.write_save("horse-race", [], players=("human", "random"), seed=1)
        log = self.home / "log"
        with log.open("w") as file:
            window = self.start(self.window_path, save, stdout=file, stderr=file)

        def play():
            self.assertIsNone(window.poll(), log.read_text())
            self.press("-k", "Return")
            return self.saves("history")

        wait_until(lambda: self.count_colours() > MANY_COLOURS)
        wait_until(play)
        self.assertIn("\nwinners ", self.cli("trace", next(self.data.glob("history/*.mallette"))))
        self.assertRegex(log.read_text(), "Using renderer 'Gsk(GL|Ngl)Renderer'")

        wait_until(lambda: self.press("-M", "ctrl", "q") or window.poll() is not None)
        self.assertEqual(window.returncode, 0, log.read_text())


if __name__ == "__main__":
    unittest.main()
