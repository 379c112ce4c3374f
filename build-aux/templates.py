"""The text of the files in data/: desktop entry, XML and manual pages; and of the challenges.

gettext's own merging would leave French as the value for every language that we lack. Here that
value is English, and French is one translation among the others.
"""

import json
import re
from pathlib import Path
from typing import Callable
from xml.sax.saxutils import escape, unescape

Translate = Callable[[str, str], str]

DESKTOP_LINE = re.compile(r"^(?P<key>Name|GenericName|Comment|Keywords)=(?P<text>.*)$", re.M)
XML_LINE = re.compile(
    r"^(?P<indent> *)<(?P<key>name|summary|developer_name|p|li|caption|comment)>"
    r"(?P<text>.*)</(?P=key)>$",
    re.M,
)
MANUAL_LINE = re.compile(r"^(?P<text>[^.\n].*)$", re.M)


def messages(path: Path) -> list[str]:
    text = path.read_text("utf-8")
    if path.suffix == ".challenges":
        challenges = map(json.loads, text.splitlines())
        names = ("goal", "miss", "risk")
        return [each[name] for each in challenges for name in names if name in each]
    if ".xml" in path.suffixes:
        return [unescape(match["text"]) for match in XML_LINE.finditer(text)]
    pattern = DESKTOP_LINE if ".desktop" in path.suffixes else MANUAL_LINE
    return [match["text"] for match in pattern.finditer(text)]


def merge(path: Path, languages: list[str], translate: Translate) -> str:
    """The file with each text in all the languages, of which the first is the default."""

    def desktop_lines(match: re.Match[str]) -> str:
        return "\n".join(
            f"{match['key']}{f'[{code}]' * bool(index)}={translate(code, match['text'])}"
            for index, code in enumerate(languages)
        )

    def xml_lines(match: re.Match[str]) -> str:
        lines = []
        for index, code in enumerate(languages):
            attribute = f' xml:lang="{code}"' * bool(index)
            text = escape(translate(code, unescape(match["text"])))
            lines.append(f"{match['indent']}<{match['key']}{attribute}>{text}</{match['key']}>")
        return "\n".join(lines)

    if ".xml" in path.suffixes:
        return XML_LINE.sub(xml_lines, path.read_text("utf-8"))
    return DESKTOP_LINE.sub(desktop_lines, path.read_text("utf-8"))


def manual(path: Path, language: str, translate: Translate) -> str:
    text = MANUAL_LINE.sub(lambda match: translate(language, match[0]), path.read_text("utf-8"))
    return '.\\" -*- coding: UTF-8 -*-\n' + text.replace(".SH\n", ".SH ")
