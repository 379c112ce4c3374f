"""The language of an installation.

gettext changed in glibc 2.39. On an older system, ./run test unpacks a newer one and names its
folder in MALLETTE_GLIBC."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from programs import BUILD, InstalledTest

GLIBC = os.environ.get("MALLETTE_GLIBC")
MORRIS = {"de": "Mühle", "en": "Nine Men’s Morris", "es": "Molino", "fr": "Moulin", "it": "Mulino"}


class Language(InstalledTest):
    def start(self, program, *arguments, **variables):
        """Runs a program on the installed libraries, and on the newer glibc."""
        (core,) = self.prefix.rglob("libmallette-core.so.0")
        folders, loader = [core.parent], []
        if GLIBC:
            loader = [next(Path(GLIBC).glob("usr/lib/*-linux-*/ld-linux*"))]
            folders.append(loader[0].parent)
        env = self.env | variables | {"LD_LIBRARY_PATH": ":".join(map(str, folders))}
        run = subprocess.run(
            [*loader, program, *arguments], env=env, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def speak(self, game, **variables):
        lines = self.start(BUILD / "tests/app/speak-alone", game, **variables).splitlines()
        self.assertEqual({line for line in lines if line.startswith("missing")}, set())
        return dict(line.split(" ", 1) for line in lines)

    def generate(self, *names):
        """Only the names of locales matter here, so any content will do."""
        for name in names:
            shutil.copytree("/usr/lib/locale/C.utf8", self.home / "locales" / name)
        return str(self.home / "locales")

    def test_every_game_alone(self):
        for game in json.loads(self.cli("list", "--json")):
            with self.subTest(game["id"]):
                self.assertGreater(int(self.speak(game["id"], LANG="de_DE.UTF-8")["found"]), 20)

    def test_language_shows_whatever_the_locales(self):
        for variables, wanted in (
            ({"LANG": "fr_FR.UTF-8"}, "fr"),
            ({"LANG": "fr_CA.UTF-8", "LANGUAGE": "fr:en"}, "fr"),
            ({"LC_ALL": "fr_BE", "LANG": "en_US.UTF-8"}, "fr"),
            ({"LC_ALL": "C", "LANGUAGE": "fr"}, "fr"),
            ({"LANGUAGE": "ja:fr_CH"}, "fr"),
            ({"LANG": "en_GB.UTF-8"}, "en"),
            ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "en"}, "en"),
            ({"LANG": "de_AT.UTF-8"}, "de"),
            ({"LANG": "C.UTF-8", "LANGUAGE": "de"}, "de"),
            ({"LC_ALL": "C.utf8", "LANGUAGE": "de"}, "de"),
            ({"LANG": "C.UTF-8", "LC_MESSAGES": "de_CH.UTF-8"}, "de"),
            ({"LANG": "es_MX.UTF-8"}, "es"),
            ({"LANGUAGE": "ja:it"}, "it"),
            ({"LANG": "ja_JP.UTF-8"}, "en"),
            ({"LANG": "fry_NL"}, "en"),
            ({"LC_ALL": "C"}, "en"),
            ({"LC_ALL": "POSIX"}, "en"),
            ({"LANG": "C.UTF-8"}, "en"),
            ({}, "en"),
        ):
            with self.subTest(variables):
                self.assertIn(MORRIS[wanted], self.start(self.cli_path, "list", **variables))

    def test_language_can_be_switched(self):
        said = self.speak("morris", LANG="C.UTF-8")
        self.assertEqual((said["name"], said["switched"]), (MORRIS["en"], MORRIS["it"]))

    def test_a_missing_category_leaves_the_others_alone(self):
        folder = self.generate("de_DE.UTF-8", "sv_SE.UTF-8")
        for missing in ("LC_MONETARY", "LC_PAPER", "LC_MESSAGES", "LC_CTYPE"):
            with self.subTest(missing):
                said = self.speak("morris", LOCPATH=folder, LANG="de_DE.UTF-8",
                                  LC_TIME="sv_SE.UTF-8", **{missing: "de_LU.UTF-8"})
                self.assertEqual((said["name"], said["time"], said["numeric"]),
                                 (MORRIS["de"], "sv_SE.UTF-8", "de_DE.UTF-8"))

    def test_gtk_leaves_the_locale_alone(self):
        for variables in ({"LANG": "C.UTF-8", "LANGUAGE": "de"}, {"LANG": "de_DE.UTF-8"}):
            self.assertIn("Spiel", self.start(self.window_path, "--help", **variables))


if __name__ == "__main__":
    unittest.main()
