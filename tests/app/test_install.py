"""An installation, moved to a prefix that the build never heard of."""

import shutil
import subprocess
import unittest

from programs import APP_ID, BUILD, SOURCE, InstalledTest, run, wait_until, xdotool


class Installed(InstalledTest):
    def test_games_and_translations_are_found(self):
        built = run(BUILD / "app/cli/mallette-cli", "list", "--json")
        self.assertEqual(self.cli("list", "--json"), built)
        self.assertIn("Line up three men", self.cli("rules", "morris"))
        self.assertNotIn(str(BUILD), run("ldd", self.window_path, self.cli_path, env=self.env))

    def test_desktop_files_fall_back_on_english(self):
        share = self.prefix / "share"
        for path, english, french in (
            (f"applications/{APP_ID}.desktop", "GenericName=Games box", "GenericName[fr]=Mall"),
            (f"metainfo/{APP_ID}.metainfo.xml", "<summary>Board", '<summary xml:lang="fr">Des'),
            (f"mime/packages/{APP_ID}.xml", "<comment>Mallette game", '"fr">Partie de'),
        ):
            self.assertIn(english, (share / path).read_text("utf-8"))
            self.assertIn(french, (share / path).read_text("utf-8"))
        self.assertIn(".SH NAME", (share / "man/man6/mallette.6").read_text("utf-8"))
        self.assertIn(".SH NOM", (share / "man/fr/man6/mallette-cli.6").read_text("utf-8"))

    def test_desktop_entry_opens_a_save(self):
        entry = self.home / f"{APP_ID}.desktop"
        text = (self.prefix / "share/applications" / entry.name).read_text("utf-8")
        entry.write_text(text.replace(f"={self.built_prefix}/", f"={self.prefix}/"), "utf-8")
        self.write_settings()
        save = self.write_save("morris", ["place:a1"], players=("human", "random"))

        subprocess.run(["gio", "launch", entry, save], env=self.env, check=True)
        self.focus()
        wait_until(lambda: len(self.moves()) == 2)
        wait_until(lambda: xdotool("key", "ctrl+q") or not self.find_windows())

    def test_example_game_builds_outside_the_tree(self):
        source = shutil.copytree(SOURCE / "docs/example", self.home / "example")
        (package,) = self.prefix.rglob("mallette-1.pc")
        env = self.env | {"PKG_CONFIG_PATH": str(package.parent), "LANG": "C.UTF-8"}
        run("meson", "setup", "--prefix", self.home / ".local", "build", cwd=source, env=env)
        run("meson", "install", "-C", "build", cwd=source, env=env)

        self.assertTrue((self.data / "plugins/nim.so").exists())
        self.assertIn("The Last Counter", self.cli("list"))
        self.assertIn("Take the last counter.", self.cli("challenges", "nim"))
        self.assertIn("mates in 2", self.cli("challenges", "chess"))
        self.assertIn("Le dernier jeton", self.cli("list", LANGUAGE="fr"))
        self.assertEqual(self.cli("hint", self.write_save("nim", ["take:3"] * 3)).split()[-1],
                         "take:3")

        self.write_settings()
        process = self.launch()

        def search_and_play():
            xdotool("key", "--delay", 200, "alt+Left", "ctrl+f", "ctrl+a")
            xdotool("type", "last counter")
            xdotool("key", "--delay", 600, "Return", "Return", "Right", "Return")
            return self.moves()

        wait_until(search_and_play)
        self.quit(process)
        self.assertEqual(self.saves()[0]["game"], "nim")


if __name__ == "__main__":
    unittest.main()
