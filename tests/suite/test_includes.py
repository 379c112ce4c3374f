"""Arrows point one way: from a family to the libraries that it names, and to the application."""

import re
import unittest
from pathlib import Path

PLUGINS = Path(__file__).resolve().parents[2] / "plugins"


def part_of(path):
    top, second = path.relative_to(PLUGINS).parts[:2]
    return f"common/{second}" if top == "common" else top


def reach(part):
    """The part itself, and the libraries that it uses."""
    build = PLUGINS / part / "meson.build"
    uses = re.search(r"(?m)^uses = \[([^\]]*)\]", build.read_text()) if build.exists() else None
    names = re.findall(r"'(.*?)'", uses[1]) if uses else []
    return {part}.union(*(reach(f"common/{name}") for name in names))


def includes():
    for path in PLUGINS.rglob("*.[ch]"):
        for name in re.findall(r'(?m)^\s*#\s*include [<"](.*)[>"]', path.read_text("utf-8")):
            found = [each for each in (path.parent / name, PLUGINS / name) if each.exists()]
            if found:
                yield path, found[0].resolve()


class Includes(unittest.TestCase):
    def test_no_family_includes_another(self):
        arrows = {(path, part_of(header)) for path, header in includes()}
        self.assertIn((PLUGINS / "skat/common/contract.h", "common/tricks"), arrows)
        wrong = [f"{path}: {part}" for path, part in arrows if part not in reach(part_of(path))]
        self.assertEqual(wrong, [])


if __name__ == "__main__":
    unittest.main()
