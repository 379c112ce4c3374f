#!/usr/bin/env python3
"""Compiles the SVG files of a folder into the C source of a GResource.

Usage: compile-art.py GLIB-COMPILE-RESOURCES FOLDER OWNER OUTPUT.c

FOLDER/moon.svg becomes the picture "OWNER/moon". OUTPUT.c.d names the folders with their files,
so a new picture is built without being listed anywhere.
"""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

PREFIX = "/io/github/mallette/Mallette/art/"


def main(compiler: str, folder: Path, owner: str, output: Path) -> None:
    pictures = sorted(folder.rglob("*.svg"))
    folders = sorted({picture.parent for picture in pictures})
    listing = output.with_suffix(".xml")

    root = ElementTree.Element("gresources")
    resource = ElementTree.SubElement(root, "gresource", prefix=PREFIX + owner)
    for picture in pictures:
        ElementTree.SubElement(resource, "file").text = str(picture.relative_to(folder))
    ElementTree.ElementTree(root).write(listing, encoding="utf-8")

    subprocess.run([compiler, "--generate-source", "--internal", "--c-name=mallette_art",
                    f"--sourcedir={folder}", f"--target={output}", listing], check=True)

    inputs = " ".join(str(path).replace(" ", r"\ ") for path in [*folders, *pictures])
    Path(f"{output}.d").write_text(f"{output}: {inputs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4]))
