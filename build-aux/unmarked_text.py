"""Finds text that people would see although it never goes through gettext."""

import re
from pathlib import Path
from typing import Iterator
from xml.etree import ElementTree

TOKEN = re.compile(
    r"""/\*.*?\*/|//[^\n]*|'(?:\\.|[^'\\])+'|(?P<text>"(?:\\.|[^"\\])*")"""
    r"|(?P<call>\w*)\s*\(|(?P<close>\))",
    re.S,
)
GETTEXT = {"_", "N_", "C_", "NC_", "g_dngettext", "ngettext"}
SHOWS_TEXT = re.compile(
    r"mallette_(draw_text|sheet_write|add_sentence|fail)$"
    r"|mallette_scene_(target|add_target|button|add_button|prompt|bubble|caption|token|plate)$"
    r"|MALLETTE_(PARAGRAPH|ITEM|HEADING|DIAGRAM|RULES_OPTION)$"
    r"|(gtk|adw)_\w+_(label|title|subtitle|text|description|body|heading)$"
    r"|gtk_label_new$|adw_toast_new$"
)
PLACEHOLDER = re.compile(r"%(\d\$)?[-+0#]*[\d.*]*[lhz]*[a-zA-Z%]|\\.")
WORD = re.compile(r"[^\W\d_]{3,}")
FRENCH_WORD = re.compile(r"[a-zA-Z][àâçéèêëîïôùûœ]|[àâçéèêÉîôœ][a-z]")
# Conditions on options, and move words, which the rules pages hold beside their text.
PAGE_DATA = re.compile(r'"[\w!=|:/., -]*"', re.A)
VISIBLE_PROPERTIES = {
    "label", "title", "subtitle", "description", "tooltip-text", "placeholder-text", "heading",
}
NAMES_OF_LANGUAGES = {'"Français"'}


def is_visible(text: str, call: str, first: bool) -> bool:
    if FRENCH_WORD.search(text):
        return text not in NAMES_OF_LANGUAGES
    if call.startswith("MALLETTE_") and not first and PAGE_DATA.fullmatch(text):
        return False
    return bool(SHOWS_TEXT.match(call) and WORD.search(PLACEHOLDER.sub("", text)))


def in_c(path: Path) -> Iterator[str]:
    source = path.read_text()
    calls = [("", 0)]
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append((token["call"], token.end()))
        elif token["close"] and len(calls) > 1:
            calls.pop()
        elif token["text"]:
            call, start = calls[-1]
            first = not source[start:token.start()].strip()
            if call not in GETTEXT and is_visible(token["text"], call, first):
                line = source.count("\n", 0, token.start()) + 1
                yield f"{path}:{line}: not marked for translation: {token['text']}"


def in_ui(path: Path) -> Iterator[str]:
    for element in ElementTree.parse(path).iter():
        visible = element.tag == "item" or element.get("name") in VISIBLE_PROPERTIES
        text = element.text or ""
        if visible and WORD.search(text) and element.get("translatable") != "yes":
            yield f"{path}: not marked for translation: {text}"


def find(path: Path) -> Iterator[str]:
    if path.suffix == ".ui":
        yield from in_ui(path)
    elif path.suffix in (".c", ".h"):
        yield from in_c(path)
