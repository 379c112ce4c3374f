"""The libraries give plugins all that the release gave them, and little else."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, SOURCE

APP = SOURCE / "app"
INSTALLED = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
HEADERS = [Path(path) for path in INSTALLED if path.endswith(".h")]
LIBRARIES = [BUILD / f"app/{name}/libmallette-{name}.so.0" for name in ("core", "kit", "players")]
# Headers that are not installed, yet export for our own programs and games.
FOR_OURSELVES = [
    "core/mallette-language.h",
    "core/mallette-legs.h",
    "core/mallette-line.h",
    "core/mallette-paths.h",
    "core/mallette-portrait.h",
    "core/mallette-strength.h",
    "core/mallette-text-private.h",
    "core/mallette-throws.h",
    "kit/stage/*.h",
    "players/mallette-deepening.h",
    "players/mallette-expectimax.h",
    "players/mallette-fallible.h",
    "players/mallette-novice.h",
]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise AssertionError(done.stderr)
    return done.stdout


def exported():
    lines = run("nm", "--dynamic", "--defined-only", *LIBRARIES).splitlines()
    return {line.split()[2] for line in lines if re.match(r"\w+ [A-Z] [^_]", line)}


def code(header):
    return re.sub(r"(?s)/\*.*?\*/", "", header.read_text("utf-8"))


def as_c(line):
    """A line of the fixture, as declarations that do not compile if the headers differ."""
    kind, rest = line.split(" ", 1)
    name, *items = rest.split()
    if kind == "function":
        return f"{rest};"
    if kind == "values":
        claims = ["(gint64) {} == {}".format(*each.split(":")) for each in rest.split()]
    elif kind == "size":
        claims = [f"!LP64 || sizeof ({name}) == {items[0]}"]
    else:
        claims = [
            f"!LP64 || (offsetof ({name}, {member}) == {offset} && "
            f"sizeof ((({name} *) 0)->{member}) == {size})"
            for member, offset, size in (each.split(":") for each in items)
        ]
    return "\n".join(f'_Static_assert ({claim}, "{claim}");' for claim in claims)


class Interface(unittest.TestCase):
    def setUp(self):
        lines = (SOURCE / "tests/fixtures/interface-1.txt").read_text().splitlines()
        self.released = [line for line in lines if not line.startswith("#")]

    def test_released_functions_are_exported(self):
        names = set(re.findall(r"(?m)^function .*?(\w+) \(", "\n".join(self.released)))
        self.assertIn("mallette_scene_piece", names)
        self.assertEqual(names - exported(), set())

    def test_installed_headers_alone_give_the_released_types(self):
        with tempfile.TemporaryDirectory() as folder:
            lines = ["#define LP64 (sizeof (void *) == 8)", '#define GETTEXT_PACKAGE "any"']
            for header in HEADERS:
                copy = Path(folder, header.relative_to(APP))
                copy.parent.mkdir(exist_ok=True)
                copy.write_bytes(header.read_bytes())
                lines.append(f"#include <{header.relative_to(APP)}>")
            source = Path(folder, "released.c")
            source.write_text("\n".join(lines + [as_c(line) for line in self.released]))
            flags = run("pkg-config", "--cflags", "gtk4").split()
            run("cc", "-fsyntax-only", "-I", folder, *flags, source)

    def test_installed_headers_declare_nothing_hidden(self):
        text = "".join(map(code, HEADERS))
        declared = set(re.findall(r"\b(mallette_\w+) \([^;{}]*\)[^;{}]*;", re.sub(
            r"(?ms)^static inline.*?^}|^#define(?:[^\n]*\\\n)*[^\n]*", "", text)))
        self.assertEqual(declared - exported(), {"mallette_plugin_describe"})

    def test_the_rest_is_hidden(self):
        headers = HEADERS + [header for pattern in FOR_OURSELVES for header in APP.glob(pattern)]
        known = set(re.findall(r"\w+", "".join(map(code, headers))))
        self.assertEqual(exported() - known, set())


if __name__ == "__main__":
    unittest.main()
