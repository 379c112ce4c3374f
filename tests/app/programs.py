"""Runs the built programs in a home of their own, as a person or a script would."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BUILD = Path(os.environ["MALLETTE_BUILD"])
SOURCE = Path(__file__).resolve().parents[2]
APP_ID = "io.github.mallette.Mallette"
# Only a hang is meant to reach this.
PATIENCE = 180


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("gave up waiting")
        time.sleep(0.1)
    return value


def report(what, aim, met, figure):
    """Prints a line of the table of benchmarks, as bench_report() does."""
    verdict = "" if not aim else "met" if met else "short"
    print(f"| {what} | {figure} | {aim} | {verdict} |", flush=True)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        raise AssertionError(done.stdout + done.stderr)
    return done.stdout


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


class ProgramTest(unittest.TestCase):
    cli_path = BUILD / "app/cli/mallette-cli"
    window_path = BUILD / "app/shell/mallette"

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.data = self.home / ".local/share/mallette"
        self.settings = self.home / ".config/glib-2.0/settings/keyfile"
        self.env = {
            name: value for name, value in os.environ.items()
            if not name.startswith(("LANG", "LC_", "XDG_", "MALLETTE_", "LD_"))
        }
        self.env.update(
            HOME=str(self.home), GSETTINGS_BACKEND="keyfile", GSK_RENDERER="cairo", GTK_A11Y="none"
        )

    def cli(self, *arguments, status=0, text=None, **variables):
        env = {name: value for name, value in self.env.items() if name != "DISPLAY"}
        run = subprocess.run(
            [self.cli_path, *map(str, arguments)], env=env | variables, input=text,
            capture_output=True, encoding="utf-8",
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run.stderr if status else run.stdout

    def write_save(self, game, moves, players=("human", "expert"), **members):
        path = self.home / "a game.mallette"
        seats = [{"name": f"P{n}", "player": player} for n, player in enumerate(players, 1)]
        save = {"format": 1, "game": game, "seats": seats, "moves": moves}
        path.write_text(json.dumps(save | members))
        return path

    def write_settings(self, speed="instant", size=(1000, 700), more=""):
        self.settings.parent.mkdir(parents=True, exist_ok=True)
        self.settings.write_text(
            f"[{APP_ID.replace('.', '/')}]\nspeed='{speed}'\nsound=false\n"
            f"window=({size[0]}, {size[1]}, false)\n{more}"
        )

    def find_windows(self, title="Mallette"):
        return xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()

    def launch(self, *arguments):
        process = subprocess.Popen([self.window_path, *map(str, arguments)], env=self.env)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.focus()
        return process

    def focus(self):
        self.window = wait_until(self.find_windows)[0]
        xdotool("windowfocus", "--sync", self.window)

    def click(self, x, y):
        xdotool("mousemove", "--window", self.window, x, y, "click", 1)

    def quit(self, process):
        wait_until(lambda: xdotool("key", "ctrl+q") or process.poll() is not None)
        self.assertEqual(process.returncode, 0)

    def saves(self, folder="saves"):
        paths = sorted((self.data / folder).glob("*.mallette"))
        try:
            return [json.loads(path.read_text()) for path in paths]
        except FileNotFoundError:
            # A game has just ended, and moved to the history.
            return self.saves(folder)

    def moves(self):
        return [move for save in self.saves() for move in save["moves"]]


class InstalledTest(ProgramTest):
    """The programs are those of an installation, in a prefix that the build never heard of."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder.name)
        options = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
        cls.built_prefix = next(each["value"] for each in options if each["name"] == "prefix")
        cls.prefix = Path(folder.name + cls.built_prefix)
        cls.cli_path = cls.prefix / "bin/mallette-cli"
        cls.window_path = cls.prefix / "bin/mallette"
        # Staged installs leave this step to the package manager.
        run("glib-compile-schemas", cls.prefix / "share/glib-2.0/schemas")
