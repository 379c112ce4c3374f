"""Pictures are named by strings, which the compiler cannot check."""

import re
import unittest
from xml.etree import ElementTree

from test_includes import PLUGINS, part_of, reach

KIT = PLUGINS.parent / "app/kit"


def pictures():
    """Each picture's name, with its file."""
    for art in [KIT / "art", *PLUGINS.glob("*/*/art")]:
        owner = art.parent.parent if art.parent.name == "common" else art.parent
        for path in art.rglob("*.svg"):
            yield f"{owner.name}/{path.relative_to(art).with_suffix('')}", path


FILES = dict(pictures())


def citations():
    owners = "|".join({name.split("/")[0] for name in FILES})
    for source in [*KIT.parent.rglob("*.c"), *PLUGINS.rglob("*.[ch]")]:
        for name in re.findall(rf'"((?:{owners})/[a-z0-9/-]+)"', source.read_text("utf-8")):
            # A folder stands for all that it holds.
            within = [file for file in FILES if name.endswith("/") and file.startswith(name)]
            for each in within or [name]:
                yield source, each


def is_loaded_with(picture, source):
    home = next(folder for folder in picture.parents if folder.name == "art").parent
    if home == KIT or home in source.parents:
        return True
    is_shared = "common" in home.relative_to(PLUGINS).parts
    return is_shared and PLUGINS in source.parents and part_of(home) in reach(part_of(source))


class Pictures(unittest.TestCase):
    def test_no_name_is_taken_twice(self):
        self.assertIn("scenery/fir", FILES)
        self.assertEqual(len(FILES), len(list(pictures())))

    def test_each_has_a_page(self):
        roots = {name: ElementTree.parse(path).getroot() for name, path in FILES.items()}
        self.assertEqual([name for name, root in roots.items() if not root.get("viewBox")], [])

    def test_what_is_drawn_is_loaded(self):
        wrong = [
            f"{source}: {name}"
            for source, name in citations()
            if name not in FILES or not is_loaded_with(FILES[name], source)
        ]
        self.assertEqual(wrong, [])

    def test_each_is_drawn(self):
        unused = set(FILES) - {name for _, name in citations()}
        self.assertEqual([name for name in unused if not name.startswith("kit/cards/index-")], [])

    def test_every_index_can_be_drawn(self):
        entry = re.compile(r'msgctxt "card index"\nmsgid "(.*)"\nmsgstr "(.*)"')
        indices = {"7", "8", "9", "10"}
        for catalogue in (PLUGINS.parent / "po").glob("*.po"):
            indices.update(*entry.findall(catalogue.read_text("utf-8")))
        self.assertIn("Q", indices)
        self.assertLessEqual({f"kit/cards/index-{index}" for index in indices}, set(FILES))


if __name__ == "__main__":
    unittest.main()
