"""Long commands show their progress on a terminal, and nowhere else."""

import contextlib
import os
import pty
import re
import signal
import subprocess
import unittest

from programs import ProgramTest

ERASE = b"\r\033[K"


class Progress(ProgramTest):
    def start(self, *arguments, stderr):
        process = subprocess.Popen(
            [self.cli_path, *arguments], env=self.env | {"TERM": "xterm", "LANGUAGE": "en"},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start_on_terminal(self, *arguments):
        self.terminal, far_end = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        self.shown = b""
        process = self.start(*arguments, stderr=far_end)
        os.close(far_end)
        return process

    def await_shown(self, pattern):
        while not re.search(pattern, self.shown):
            self.shown += os.read(self.terminal, 4096)

    def read_to_end(self):
        with contextlib.suppress(OSError):
            while data := os.read(self.terminal, 4096):
                self.shown += data
        return self.shown

    def test_match_tells_its_share_and_the_time_left(self):
        process = self.start_on_terminal(
            "match", "morris", "--players", "random,random", "--games", "1000000000"
        )
        self.await_shown(rb"0% .* [\d:]+ left")

        process.terminate()
        self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assertTrue(self.read_to_end().endswith(b"left" + ERASE))

    def test_line_makes_way_for_the_reader_of_a_pipe(self):
        process = self.start_on_terminal("import", "-")
        self.await_shown(rb"Running for \d")

        # More than a pipe holds, so that it is still writing when its reader leaves.
        process.stdin.write(b"1. e4 *\n" * 5000)
        process.stdin.close()
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual(process.wait(), -signal.SIGPIPE)
        self.assertEqual(self.read_to_end().split(ERASE)[-1], b"")

    def test_line_is_erased_and_only_on_a_terminal(self):
        piped = self.start("import", "-", stderr=subprocess.PIPE)
        watched = self.start_on_terminal("import", "-")
        self.await_shown(rb"Running for \d")

        listed, _ = watched.communicate(b"1. e4 *\n")
        self.await_shown(re.escape(ERASE) + rb"\Z")
        self.assertTrue(listed.startswith(b"1\tchess\t1\t"))
        self.assertEqual(piped.communicate(b"1. e4 *\n"), (listed, b""))


if __name__ == "__main__":
    unittest.main()
