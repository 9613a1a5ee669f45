#!/usr/bin/env python3
"""Print the names in the built-in data as marked C text, for xgettext: data_names.py DATA_FOLDER"""

import json
import re
import sys
from pathlib import Path

KINDS = {"name": "a Pentamino figure", "title": "a Blast level", "chapter": "a chapter of levels",
         "pack": "a pack of levels", "note": "a line about a level or a figure"}


def main(folder: str) -> None:
    for path in sorted(Path(folder).rglob("*")):
        if path.suffix not in (".txt", ".blast"):
            continue
        text = path.read_text("utf-8")
        for key, name in re.findall(r"^(name|title|chapter|pack|note): *(.+)$", text, re.MULTILINE):
            print(f"/* Translators: {KINDS[key]} ({path.stem}) */")
            print(f'NAME_("name", {json.dumps(name.strip(), ensure_ascii=False)})')


if __name__ == "__main__":
    main(*sys.argv[1:])
