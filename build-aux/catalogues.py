#!/usr/bin/env python3
"""Keeps the translation catalogues: a domain for the application, for each family, and for each
library that families share."""

import argparse
import functools
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

import glossary
import po_file
import templates
import unmarked_text

ROOT = Path(__file__).resolve().parent.parent
APP = "app"
SOURCE_LANGUAGE = "fr"
FALLBACK = "en"
BUILD_ACTIONS = ("compile", "merge", "manuals")  # run by meson
LANGUAGES = [code for code in (ROOT / "po/LINGUAS").read_text().split() if code != SOURCE_LANGUAGE]
XGETTEXT = [
    "xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file",
    "--force-po", "--output=-", "--keyword=_", "--keyword=N_", "--keyword=C_:1c,2",
    "--keyword=NC_:1c,2", "--keyword=g_dngettext:2,3",
]
PLACEHOLDER = re.compile(r"%(?:(\d)\$)?[-+0#]*[\d.]*([lhz]*[cdfgsux%])")
FOREIGN_TEXT = re.compile(r"(?m)\b_ \(\w[^\"()]*(->|\.)\w+\).*(?<!\\)$")
GAME_NAME = re.compile(r'\.name = N_ \("(.*)"\)')
BAD_TYPOGRAPHY = re.compile(r" [:;!?»]|« |'|\.\.\.")


def run(*command: object, text: str | None = None) -> str:
    return subprocess.run(
        list(map(str, command)), input=text, stdout=subprocess.PIPE, check=True, cwd=ROOT,
        encoding="utf-8",
    ).stdout


def header(language: str) -> po_file.Message:
    plural = "n > 1" if language == SOURCE_LANGUAGE else "n != 1"
    lines = (
        "Project-Id-Version: mallette", f"Language: {language}", "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8", "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: nplurals=2; plural=({plural});",
    )
    return po_file.Message(
        ["# Model-translated from the French source. docs/translating.md says how to correct it."],
        {"msgid": "", "msgstr": "".join(line + "\n" for line in lines)},
    )


def all_parts() -> list[str]:
    top = ROOT / "plugins"
    folders = sorted(str(path.parent.relative_to(top)) for path in top.glob("*/**/meson.build"))
    return [APP] + [folder for folder in folders if folder != "common"]


def catalogue_path(part: str, language: str) -> Path:
    return ROOT / "po" / ("" if part == APP else part) / f"{language}.po"


def sources(part: str) -> list[Path]:
    patterns = ["app/**/*.[ch]", "app/**/*.ui"]
    if part != APP:
        patterns = [f"plugins/{part}/**/*.[ch]"]
    return [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def extract(part: str) -> list[po_file.Message]:
    paths = [path.relative_to(ROOT) for path in sources(part)]
    messages = po_file.parse(run(*XGETTEXT, *paths))[1:]
    data = sorted([*ROOT.glob("data/*.in"), *ROOT.glob("data/*.gschema.xml")])
    for path in data if part == APP else sorted(ROOT.glob(f"plugins/{part}/*/*.challenges")):
        for text in templates.messages(path):
            if all(message.key != ("", text, "") for message in messages):
                place = f"#: {path.relative_to(ROOT)}"
                messages.append(po_file.Message([place], {"msgid": text, "msgstr": ""}))
    return messages


def read(part: str, language: str) -> list[po_file.Message]:
    path = catalogue_path(part, language)
    return po_file.parse(path.read_text("utf-8")) if path.exists() else [header(language)]


def write(part: str, language: str, messages: list[po_file.Message]) -> None:
    path = catalogue_path(part, language)
    if len(messages) == 1:  # the header alone
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    run("msgcat", "--output-file", path, "-", text=po_file.dump(messages))


def update(part: str) -> None:
    """A message that is new to a shared library takes the translation of the family it left."""
    donors = all_parts() if part.startswith("common/") else []
    for language in LANGUAGES:
        head, *old = read(part, language)
        moved = [message for donor in donors for message in read(donor, language)[1:]]
        known = {message.key: message for message in moved + old}
        messages = extract(part)
        for message in messages:
            if message.key in known:
                message.fields = known[message.key].fields
                message.comments += ["#, fuzzy"] * known[message.key].fuzzy
        write(part, language, [head] + messages)


def placeholders(text: str) -> dict[int, str]:
    found = [match for match in PLACEHOLDER.findall(text) if match[1] != "%"]
    return {int(place or index + 1): kind for index, (place, kind) in enumerate(found)}


def find_fault(wanted: po_file.Message, message: po_file.Message | None) -> str | None:
    if not message or not all(message.translations):
        return "untranslated"
    if message.fuzzy:
        return "fuzzy"
    expected = placeholders(wanted.fields.get("msgid_plural", wanted.source))
    if any(placeholders(text) != expected for text in message.translations):
        return "wrong placeholders"
    return None


def check_terms(part: str, language: str, messages: list[po_file.Message]) -> Iterator[str]:
    code = "".join(path.read_text("utf-8") for path in sources(part) if path.name == "plugin.c")
    names = GAME_NAME.findall(code)
    is_source = language == SOURCE_LANGUAGE
    place = part if is_source else catalogue_path(part, language)
    for message in messages:
        for text in message.key[1:] if is_source else message.translations:
            faults = glossary.find(language, part, message.source, text, message.source in names)
            yield from (f"{place}: {fault}" for fault in faults)


def check(part: str) -> Iterator[str]:
    wanted = extract(part)
    for path in sources(part):
        yield from unmarked_text.find(path)
        if part.startswith("common/") and (found := FOREIGN_TEXT.search(path.read_text("utf-8"))):
            yield f"{path}: a game's text is in the game's domain, not this one: {found[0]}"
    for message in wanted:
        if BAD_TYPOGRAPHY.search(" ".join(message.key[1:])):
            yield f"{part}: wants no-break spaces, ’ or …: {message.source}"
    yield from check_terms(part, SOURCE_LANGUAGE, wanted)
    for language in LANGUAGES:
        known = {message.key: message for message in read(part, language)[1:]}
        yield from check_terms(part, language, list(known.values()))
        for message in wanted:
            if fault := find_fault(message, known.pop(message.key, None)):
                yield f"{catalogue_path(part, language)}: {fault}: {message.source}"
        for _, source, _ in known:
            yield f"{catalogue_path(part, language)}: no longer in the source: {source}"


def identity(catalogue: Path) -> str:
    """A French catalogue that repeats the source of each message of another."""
    messages = po_file.parse(catalogue.read_text("utf-8"))[1:]
    for message in messages:
        message.comments = []
        for name in message.fields:
            if name.startswith("msgstr"):
                plural = name == "msgstr[1]"
                message.fields[name] = message.fields["msgid_plural" if plural else "msgid"]
    return po_file.dump([header(SOURCE_LANGUAGE)] + messages)


def compile_catalogues(output: Path, catalogues: list[Path]) -> None:
    for path in catalogues:
        domain = "-".join(["mallette", *path.parent.relative_to(ROOT / "po").parts])
        texts = {path.stem: path.read_text("utf-8")}
        if path.stem == FALLBACK:
            texts[SOURCE_LANGUAGE] = identity(path)
        for language, text in texts.items():
            folder = output / language / "LC_MESSAGES"
            folder.mkdir(parents=True, exist_ok=True)
            run("msgfmt", "--check-format", "-o", folder / f"{domain}.mo", "-", text=text)
            os.utime(folder.parent)


@functools.cache
def app_translations(language: str) -> dict[str, str]:
    messages = read(APP, language)[1:]
    return {each.source: each.translations[0] for each in messages if not each.key[0]}


def translate(language: str, text: str) -> str:
    if language == SOURCE_LANGUAGE:
        return text
    return app_translations(language).get(text) or app_translations(FALLBACK).get(text) or text


def write_manuals(language: str, output: Path, pages: list[Path]) -> None:
    top = output / ("man6" if language == FALLBACK else language)
    folder = top if language == FALLBACK else top / "man6"
    folder.mkdir(parents=True, exist_ok=True)
    for page in pages:
        (folder / page.stem).write_text(templates.manual(page, language, translate), "utf-8")
    os.utime(top)


def build(action: str, arguments: list[str]) -> None:
    paths = [Path(argument).resolve() for argument in arguments]
    if action == "compile":
        compile_catalogues(paths[0], paths[1:])
    elif action == "manuals":
        write_manuals(arguments[0], paths[1], paths[2:])
    else:
        languages = [FALLBACK] + sorted({SOURCE_LANGUAGE, *LANGUAGES} - {FALLBACK})
        paths[1].write_text(templates.merge(paths[0], languages, translate), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check", *BUILD_ACTIONS])
    parser.add_argument("arguments", nargs="*", help="app, FAMILY or common/NAME; all if none")
    args = parser.parse_args()

    if args.action in BUILD_ACTIONS:
        build(args.action, args.arguments)
        return 0

    faults: list[str] = []
    for part in args.arguments or all_parts():
        if args.action == "update":
            update(part)
        else:
            faults += check(part)
    print(*faults, sep="\n", end="\n" * bool(faults), file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
