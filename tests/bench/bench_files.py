"""bench_files.py OPEN-FILE MAKE-RECORDS [NAME...]: large files, in the window and the commands.

The games are played at random and repeated. Times are processor time; memory is the peak."""

import bz2
import gzip
import os
import re
import subprocess
import sys

from programs import ProgramTest, report, run

MB = 1000 * 1000
FIRST_ROWS_MS = 500


def make_records(game, options, steps):
    return run(sys.argv[2], game, options, str(steps), encoding="utf-8")


class Bench(ProgramTest):
    def write(self, name, piece, size, pack=bytes):
        """Compressed streams can be joined like the texts."""
        path = self.home / name
        piece *= max(MB // len(piece), 1)
        packed = pack(piece)
        # A child's peak starts from ours, so the file is never held whole.
        with path.open("wb") as file:
            file.writelines([packed] * round(size / len(piece)))
        return path

    def launch(self, *command, stdout=subprocess.DEVNULL):
        """Its output, its seconds and its megabytes."""
        with subprocess.Popen(command, stdout=stdout, text=True) as process:
            output = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
        self.assertEqual(status, 0)
        return output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / MB

    def measure(self, what, path, most, whole):
        output, seconds, memory = self.launch(
            sys.argv[1], path, *([] if whole else ["--stop"]), stdout=subprocess.PIPE
        )
        first, stall, games = map(int, re.search(r"opened (\d+) (\d+) (\d+)", output).groups())
        report(
            f"{what} in the window", f"{FIRST_ROWS_MS} ms; {most} MB",
            first <= FIRST_ROWS_MS and memory <= most,
            f"First rows in {first} ms; {'all' if whole else 'stopped after'} {games} games in "
            f"{seconds:.0f} s and {memory:.0f} MB; longest stall {stall} ms",
        )
        for command in ("import", "export") if whole else ():
            _, seconds, memory = self.launch(self.cli_path, command, path)
            figure = f"{memory:.0f} MB, {seconds:.1f} s"
            report(f"{what} through `{command}`", f"{most} MB", memory <= most, figure)
        path.unlink()

    def measure_all(self):
        pgn = make_records("chess", "rules=standard", 80)
        files = {
            "a.pgn": pgn.encode(),
            "windows.pgn": pgn.replace("\n", "\r\n").encode("cp1252"),
            "a.pgn.gz": pgn.encode(),
            "a.pgn.bz2": pgn.encode(),
            "a.pdn": make_records("draughts-international", "", 100).encode(),
            "a.mat": make_records("backgammon", "rules=standard match=5 cube=off", 1500).encode(),
            "one-move.pgn": b"1. e4 *\n",
        }
        for name in sys.argv[3:] or files:
            size, most = (10, 350) if name == "one-move.pgn" else (100, 300)
            pack = {"gz": gzip.compress, "bz2": bz2.compress}.get(name.split(".")[-1], bytes)
            path = self.write(name, files[name], size * MB, pack)
            self.measure(f"{size} MB as {name}", path, most, name in ("a.pgn", "one-move.pgn"))


if __name__ == "__main__":
    # As people's windows do, it loads the GL driver, which weighs.
    os.environ.pop("GDK_DEBUG", None)
    os.environ.pop("MALLOC_PERTURB_", None)
    bench = Bench()
    bench.setUp()
    bench.measure_all()
    bench.doCleanups()
