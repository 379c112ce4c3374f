#!/usr/bin/env python3
"""Keeps the translation catalogues: one domain for the application, and one for each family."""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

import po_file
import unmarked_text

ROOT = Path(__file__).resolve().parent.parent
APP = "app"
SOURCE_LANGUAGE = "fr"
LANGUAGES = [code for code in (ROOT / "po/LINGUAS").read_text().split() if code != SOURCE_LANGUAGE]
XGETTEXT = [
    "xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file",
    "--force-po", "--output=-", "--keyword=_", "--keyword=N_", "--keyword=C_:1c,2",
    "--keyword=NC_:1c,2", "--keyword=g_dngettext:2,3",
]
PLACEHOLDER = re.compile(r"%(?:(\d)\$)?[-+0#]*[\d.]*([lhz]*[cdfgsux%])")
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


def catalogue_path(part: str, language: str) -> Path:
    return ROOT / "po" / ("" if part == APP else part) / f"{language}.po"


def sources(part: str) -> list[Path]:
    patterns = ["app/**/*.[ch]", "app/**/*.ui", "data/*.desktop.in", "data/*.xml.in"]
    if part != APP:
        patterns = [f"plugins/{part}/**/*.[ch]"]
    return [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def extract(part: str) -> list[po_file.Message]:
    paths = [path.relative_to(ROOT) for path in sources(part)]
    return po_file.parse(run(*XGETTEXT, *paths))[1:]


def read(part: str, language: str) -> list[po_file.Message]:
    path = catalogue_path(part, language)
    return po_file.parse(path.read_text("utf-8")) if path.exists() else [header(language)]


def write(part: str, language: str, messages: list[po_file.Message]) -> None:
    path = catalogue_path(part, language)
    path.parent.mkdir(exist_ok=True)
    run("msgcat", "--output-file", path, "-", text=po_file.dump(messages))


def update(part: str) -> None:
    for language in LANGUAGES:
        head, *old = read(part, language)
        known = {message.key: message for message in old}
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


def check(part: str) -> Iterator[str]:
    wanted = extract(part)
    for path in sources(part):
        yield from unmarked_text.find(path)
    for message in wanted:
        if BAD_TYPOGRAPHY.search(" ".join(message.key[1:])):
            yield f"{part}: wants no-break spaces, ’ or …: {message.source}"
    for language in LANGUAGES:
        known = {message.key: message for message in read(part, language)[1:]}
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
        domain = "mallette" if path.parent == ROOT / "po" else f"mallette-{path.parent.name}"
        texts = {path.stem: path.read_text("utf-8")}
        if path.stem == LANGUAGES[0]:
            texts[SOURCE_LANGUAGE] = identity(path)
        for language, text in texts.items():
            folder = output / language / "LC_MESSAGES"
            folder.mkdir(parents=True, exist_ok=True)
            run("msgfmt", "--check-format", "-o", folder / f"{domain}.mo", "-", text=text)
            os.utime(folder.parent)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check", "compile"])
    parser.add_argument("arguments", nargs="*", help="'app' or families; all of them if none")
    args = parser.parse_args()

    if args.action == "compile":
        output, *catalogues = (Path(argument).resolve() for argument in args.arguments)
        compile_catalogues(output, catalogues)
        return 0

    families = sorted(path.parent.name for path in ROOT.glob("plugins/*/meson.build"))
    faults: list[str] = []
    for part in args.arguments or [APP] + families:
        if args.action == "update":
            update(part)
        else:
            faults += check(part)
    print(*faults, sep="\n", end="\n" * bool(faults), file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
