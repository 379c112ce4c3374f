"""bench_files.py OPEN-FILE [NAME...]: large files of games, in the window and the commands.

The games are played at random and repeated. Times are processor time; memory is the peak."""

import bz2
import gzip
import json
import os
import re
import subprocess
import sys

from programs import ProgramTest, report

MB = 1000 * 1000
N_GAMES = 30
N_STEPS = 80
FIRST_ROWS_MS = 500


class Bench(ProgramTest):
    def make_records(self, game, *options):
        """Games with the tags and the clock times that sites give."""
        records = ""
        for seed in range(N_GAMES):
            path = self.home / f"{game}-{seed}.mallette"
            self.cli(
                "play", game, "--players", "random,random", "--seed", seed, "--save", path, *options
            )
            save = json.loads(path.read_text())
            if game != "backgammon":
                save["moves"] = save["moves"][:N_STEPS]
                save["notes"] = [
                    {"step": step + 1, "comment": f"[%clk 0:{59 - step // 2}:{seed + 10}]"}
                    for step in range(len(save["moves"]) if seed % 3 == 0 else 0)
                ]
            save["seats"] = [{"name": f"Léa {seed}"}, {"name": f"Zoé {seed * seed}"}]
            save["tags"] = {"Event": "Open d’été", "Date": f"2024.07.{seed + 1:02}", "Round": "3"}
            path.write_text(json.dumps(save))
            records += self.cli("export", path)
        return records

    def write(self, name, piece, size, pack=bytes):
        """Compressed streams can be joined like the texts."""
        path = self.home / name
        piece *= max(MB // len(piece), 1)
        path.write_bytes(pack(piece) * (size // len(piece)))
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
        pgn = self.make_records("chess", "--option", "rules=standard")
        files = {
            "a.pgn": lambda: pgn.encode(),
            "windows.pgn": lambda: pgn.replace("\n", "\r\n").encode("cp1252"),
            "a.pgn.gz": lambda: pgn.encode(),
            "a.pgn.bz2": lambda: pgn.encode(),
            "a.pdn": lambda: self.make_records("draughts-international").encode(),
            "a.mat": lambda: self.make_records("backgammon", "--option", "rules=standard").encode(),
            "one-move.pgn": lambda: b"1. e4 *\n",
        }
        for name in sys.argv[2:] or files:
            size, most = (10, 350) if name == "one-move.pgn" else (100, 300)
            pack = {"gz": gzip.compress, "bz2": bz2.compress}.get(name.split(".")[-1], bytes)
            path = self.write(name, files[name](), size * MB, pack)
            self.measure(f"{size} MB as {name}", path, most, name in ("a.pgn", "one-move.pgn"))


if __name__ == "__main__":
    bench = Bench()
    bench.setUp()
    bench.measure_all()
    bench.doCleanups()
