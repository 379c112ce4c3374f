"""Reads gettext catalogues."""

import ast
import re
from dataclasses import dataclass, field


@dataclass
class Message:
    comments: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def source(self) -> str:
        return self.fields["msgid"]

    @property
    def key(self) -> tuple[str, str, str]:
        return self.fields.get("msgctxt", ""), self.source, self.fields.get("msgid_plural", "")

    @property
    def translations(self) -> list[str]:
        return [text for name, text in self.fields.items() if name.startswith("msgstr")]

    @property
    def fuzzy(self) -> bool:
        return any(line.startswith("#,") and "fuzzy" in line for line in self.comments)


def parse(text: str) -> list[Message]:
    """The messages of a catalogue, its header first. Obsolete ones are left out."""
    messages = []
    for block in re.split(r"\n\s*\n", text):
        message, name = Message(), ""
        for line in filter(None, block.split("\n")):
            if line.startswith("#"):
                message.comments.append(line)
                continue
            if not line.startswith('"'):
                name, line = line.split(" ", 1)
            message.fields[name] = message.fields.get(name, "") + ast.literal_eval(line)
        if message.fields:
            messages.append(message)
    return messages


def quote(text: str) -> str:
    for raw, escaped in (("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("\t", "\\t")):
        text = text.replace(raw, escaped)
    return f'"{text}"'


def dump(messages: list[Message]) -> str:
    blocks = (
        message.comments + [f"{name} {quote(text)}" for name, text in message.fields.items()]
        for message in messages
    )
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"
