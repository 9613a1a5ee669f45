"""The translations in po/, as a script for the page."""

import json
import re
import struct
import subprocess
from pathlib import Path


def read_catalogue(path: Path) -> dict[str, list[str]]:
    """Each message's forms, by its English. msgfmt leaves out what is fuzzy or untranslated."""
    command = ["msgfmt", "--check", "--endianness=little", "-o", "-", str(path)]
    compiled = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    count, originals, translations = struct.unpack_from("<3I", compiled, 8)

    def forms(table: int, index: int) -> list[str]:
        length, start = struct.unpack_from("<2I", compiled, table + 8 * index)
        return compiled[start:start + length].decode().split("\0")

    return {forms(originals, i)[0]: forms(translations, i) for i in range(count)}


def script(folder: Path) -> str:
    """The English is listed once, and each language's texts are in the same order."""
    codes = re.sub("#.*", "", (folder / "LINGUAS").read_text("utf-8")).split()
    catalogues = {code: read_catalogue(folder / f"{code}.po") for code in codes}
    english = sorted({text for catalogue in catalogues.values() for text in catalogue if text})
    entries = []
    for code, catalogue in catalogues.items():
        # A rule is an expression in C, which means the same in JavaScript.
        rule = re.findall(r"\bplural=([^;\n]+)", catalogue[""][0])[0]
        texts = compact([catalogue.get(text) for text in english])
        entries.append(f"{compact(code)}:{{plural:(n)=>Number({rule}),\ntexts:{texts}}}")
    joined = ",\n".join(entries)
    return (f"const PENTABLAST_LANGUAGES = {{english:{compact(english)},\n"
            f"catalogues:{{{joined}}}}};\n")


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
