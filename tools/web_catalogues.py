"""The translations in po/, as a script for the page."""

import gettext
import io
import json
import re
import subprocess
from pathlib import Path


def read_catalogue(path: Path) -> dict[str, list[str]]:
    """Each message's forms, by its English. msgfmt leaves out what is fuzzy or untranslated."""
    command = ["msgfmt", "--check", "-o", "-", str(path)]
    compiled = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    # gettext has no public way to list a catalogue. A plural's key is (English, form's number).
    entries = vars(gettext.GNUTranslations(io.BytesIO(compiled)))["_catalog"]
    forms: dict[str, list[str]] = {}
    for key, text in entries.items():
        forms.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    return forms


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
