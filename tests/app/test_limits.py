"""Files past the stated limits are refused with their cause, within a cap on memory."""

import json
import resource
import subprocess
import unittest

from programs import ProgramTest

MIB = 1024 * 1024
CAP = 512 * MIB
SAVE = {"format": 1, "game": "chess", "seats": [{}, {}], "moves": []}
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
CASES = {
    "a large save": ("trace", "a.mallette", lambda: " " * (9 * MIB), "8 MiB"),
    "a deep save": ("trace", "a.mallette", lambda: '{"a":' + "[" * MIB, "nesting"),
    "a wide save": ("trace", "a.mallette", lambda: json.dumps(SAVE | {"a": [0] * MIB}), "values"),
    "a long match": (
        "trace", "a.mallette", lambda: json.dumps(SAVE | {"moves": ["e2e4"] * 200001}), "200000",
    ),
    "a large file of games": ("import", "a.pgn", lambda: SHUFFLE * (9 * MIB), "128 MiB"),
    "deep variations": ("import", "a.pgn", lambda: "1. e4 " + "(1. d4 " * MIB, "1000"),
    "a long word": ("import", "a.pdn", lambda: "1. " + "32x" * MIB, "127"),
}


def set_cap():
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))


class Limits(ProgramTest):
    def refuse(self, command, name, make_text, cause):
        """Returns the processor time that it took."""
        path = self.home / name
        path.write_text(make_text())
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        run = subprocess.run(
            [self.cli_path, command, path], env=self.env, capture_output=True, encoding="utf-8",
            preexec_fn=set_cap,
        )
        self.assertEqual(run.returncode, 1, run.stderr)
        self.assertIn(cause, run.stdout + run.stderr)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    def test_refusals(self):
        for name, case in CASES.items():
            with self.subTest(name):
                self.refuse(*case)


if __name__ == "__main__":
    unittest.main()
