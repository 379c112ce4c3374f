"""Files of games on the command line: compressed, in archives, of other programs, and exported."""

import bz2
import gzip
import json
import lzma
import struct
import subprocess
import unittest
import zipfile

from programs import ProgramTest

GAMES = b"1. e4 {best} e5 (1... c5) 1-0\n\n1. d4 *\n"
# A frame of one block that is stored as it is.
ZSTD = b"\x28\xb5\x2f\xfd\x00\x00" + struct.pack("<I", len(GAMES) << 3 | 1)[:3] + GAMES


class Files(ProgramTest):
    def write(self, name, data):
        path = self.home / name
        path.write_bytes(data)
        return path

    def write_zip(self, members, method=zipfile.ZIP_DEFLATED):
        path = self.home / "games.zip"
        with zipfile.ZipFile(path, "w", method) as archive:
            for name, data in members.items():
                archive.writestr(name, data)
        return path

    def test_compressed(self):
        plain = self.cli("export", self.write("a.pgn", GAMES))
        for name, data in {
            "a.pgn.gz": gzip.compress(GAMES), "a.pgn.bz2": bz2.compress(GAMES),
            "a.xz": lzma.compress(GAMES), "a.pgn.zst": ZSTD,
        }.items():
            with self.subTest(name):
                self.assertEqual(self.cli("export", self.write(name, data)), plain)

    def test_archive_gives_the_games_of_every_member(self):
        path = self.write_zip({
            "README": "Our games.", "logo.png": b"\x89PNG\0\0\x81", "a/b.pgn": GAMES,
            "__MACOSX/a/._b.pgn": b"\0\5", "c.pdn": "1. 32-28 *",
        })
        games = json.loads(self.cli("import", path, "--json"))
        self.assertEqual([game["steps"] for game in games], [2, 1, 1])

    def test_error_names_its_member(self):
        path = self.write_zip({"a.pgn": GAMES, "b.pgn": "1. e5"})
        self.assertIn("b.pgn: Game 1", self.cli("import", path, status=1))

    def test_limit_applies_to_what_comes_out(self):
        path = self.write("a.pgn.gz", gzip.compress(b" " * (1 << 20)) * 129)
        self.assertIn("128 MiB", self.cli("import", path, status=1))

    def test_cut_short(self):
        path = self.write("a.pgn.gz", gzip.compress(GAMES)[:-15])
        self.assertIn("incomplete", self.cli("import", path, status=1))

    def test_cut_short_gives_its_whole_games(self):
        text = b"".join(b"1. e4 e5\n2. d4 {%s}\n*\n\n" % (b"a" * 10000) for _ in range(20))
        packed = gzip.compress(text, compresslevel=0)
        zipped = self.write_zip({"a.pgn": GAMES, "b.pgn": text}, zipfile.ZIP_STORED).read_bytes()
        # libarchive unpacks by blocks: both breaks come just after a multiple of 64 KiB.
        for name, data, steps in (
            ("a.pgn.gz", packed[:132000], [3] * 13), ("a.zip", zipped[:68000], [2, 1] + [3] * 6),
        ):
            with self.subTest(name):
                run = subprocess.run(
                    [self.cli_path, "import", self.write(name, data), "--json"],
                    env=self.env, capture_output=True, text=True, check=False,
                )
                self.assertEqual([game["steps"] for game in json.loads(run.stdout)], steps)
                self.assertIn("cut short", run.stderr)
                self.assertEqual(run.returncode, 1)

    def test_other_programs_are_named(self):
        for name, program, ours in (
            ("a.xg", "eXtreme Gammon", ".mat"), ("A.CBV", "ChessBase", ".pgn"),
        ):
            message = self.cli("import", self.write(name, b"RGMH\1\0\0\0\x81"), status=1)
            self.assertIn(program, message)
            self.assertIn(ours, message)

    def test_export_writes_every_game(self):
        text = self.cli("export", self.write("a.pgn", GAMES))
        self.assertIn("\n\n1. e4 {best} 1... e5 (1... c5) 1-0\n\n[Event ", text)
        self.assertTrue(text.endswith("\n\n1. d4 *\n\n"))
        self.assertIn("1 unreadable", self.cli("export", self.write("a.pgn", b"1. e5"), status=1))

    def test_export_takes_the_game(self):
        path = self.write("a.pdn", b'[FEN "W:W22:B10"] *')
        self.assertIn('[GameType "22"]', self.cli("export", path, "--game", "draughts-italian"))


if __name__ == "__main__":
    unittest.main()
