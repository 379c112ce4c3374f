"""The check on translations catches what it is there to catch."""

import importlib
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "build-aux"))
catalogues = importlib.import_module("catalogues")


def fault(translation, comment=""):
    text = f'{comment}msgid "%s prend %d"\nmsgstr "{translation}"\n'
    (message,) = catalogues.po_file.parse(text)
    return catalogues.find_fault(message, message)


def terms(language, part, source, translation):
    messages = catalogues.po_file.parse(f'msgid "{source}"\nmsgstr "{translation}"\n')
    return len(list(catalogues.check_terms(part, language, messages)))


def unmarked(name, text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_text(text)
        return len(list(catalogues.unmarked_text.find(path)))


class Check(unittest.TestCase):
    def test_messages(self):
        self.assertIsNone(fault("%2$d go to %1$s"))
        self.assertEqual(fault(""), "untranslated")
        self.assertEqual(fault("%s takes %d", "#, fuzzy\n"), "fuzzy")
        self.assertEqual(fault("%d takes %s"), "wrong placeholders")
        self.assertEqual(fault("%s takes"), "wrong placeholders")

    def test_each_glossary_entry_refuses_its_example(self):
        for language in [catalogues.SOURCE_LANGUAGE, *catalogues.LANGUAGES]:
            self.assertTrue(catalogues.glossary.entries(language))
            for entry in catalogues.glossary.entries(language):
                self.assertRegex(entry.wrong, entry.avoid)

    def test_glossary(self):
        self.assertEqual(terms("en", "ludo", "Maison", "House"), 1)
        self.assertEqual(terms("en", "yam", "Full", "Full house"), 0)
        self.assertEqual(terms("en", "tricks", "plis;jetons", "tricks;chips"), 0)
        self.assertEqual(terms("en", "draughts", "Dames d’angle", "Corner Draughts"), 0)
        self.assertEqual(terms("en", "draughts", "Dames d’angle", "Corner draughts"), 1)
        self.assertEqual(terms("en", "draughts", "Jeux de dames", "Draughts Games"), 1)
        self.assertEqual(terms("it", "cards", "Donne %d", "Mano %d"), 1)
        self.assertEqual(terms("it", "cards", "Main %d", "Mano %d"), 0)
        self.assertEqual(terms("fr", "yam", "Feuille de %s", ""), 1)
        self.assertEqual(terms("fr", "chess", "Va de %s en %s", ""), 0)

    def test_unmarked_text(self):
        self.assertEqual(unmarked("a.c", 'mallette_scene_prompt (scene, "Jouez");'), 1)
        self.assertEqual(unmarked("a.c", 'return g_strdup ("Gagné");'), 1)
        self.assertEqual(unmarked("a.c", 'mallette_scene_prompt (scene, "%s", _("Jouez"));'), 0)
        self.assertEqual(unmarked("a.ui", '<a><property name="label">Jouer</property></a>'), 1)


if __name__ == "__main__":
    unittest.main()
