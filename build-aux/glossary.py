"""Holds messages to the glossary of their language, in po/glossary."""

import configparser
import functools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

FOLDER = Path(__file__).resolve().parent.parent / "po/glossary"
SEARCH_WORDS = re.compile(r";\w")  # people search for the words that we avoid, too


@dataclass
class Entry:
    term: str
    avoid: re.Pattern[str]
    wrong: str
    parts: list[str]
    source: re.Pattern[str]
    names: bool | None

    def applies(self, part: str, source: str, is_name: bool) -> bool:
        return (
            (not self.parts or part in self.parts)
            and self.names in (None, is_name)
            and bool(self.source.search(source))
        )


@functools.cache
def entries(language: str) -> list[Entry]:
    file = configparser.ConfigParser(interpolation=None)
    file.read_string((FOLDER / f"{language}.ini").read_text("utf-8"))
    return [
        Entry(
            term, re.compile(keys["avoid"]), keys["wrong"], keys.get("parts", "").split(),
            re.compile(keys.get("source", "")), keys.getboolean("names"),
        )
        for term, keys in file.items() if term != file.default_section
    ]


def find(language: str, part: str, source: str, text: str, is_name: bool = False) -> Iterator[str]:
    """What the glossary has against a text, whose French is source. is_name: it names a game."""
    if SEARCH_WORDS.search(source):
        return
    for entry in entries(language):
        if entry.applies(part, source, is_name) and (found := entry.avoid.search(text)):
            yield f"“{found[0]}”, where the glossary wants {entry.term}: {text}"
