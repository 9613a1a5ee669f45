"""The translations in po/, in the forms that the page takes."""

import gettext
import io
import json
import re
import subprocess
from pathlib import Path

Catalogue = dict[str, list[str]]


def read_catalogue(path: Path) -> Catalogue:
    """Each message's forms, by its English. msgfmt leaves out what is fuzzy or untranslated."""
    command = ["msgfmt", "--check", "-o", "-", str(path)]
    compiled = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    # gettext has no public way to list a catalogue. A plural's key is (English, form's number).
    entries = vars(gettext.GNUTranslations(io.BytesIO(compiled)))["_catalog"]
    forms: dict[str, list[str]] = {}
    for key, text in entries.items():
        forms.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    return forms


def read_all(folder: Path) -> dict[str, Catalogue]:
    codes = re.sub("#.*", "", (folder / "LINGUAS").read_text("utf-8")).split()
    return {code: read_catalogue(folder / f"{code}.po") for code in codes}


def texts(catalogues: dict[str, Catalogue]) -> str:
    """JSON in which the English is listed once, and each language's texts are in the same order."""
    english = sorted({text for catalogue in catalogues.values() for text in catalogue if text})
    return compact({"en": english} | {code: [catalogue.get(text) for text in english]
                                      for code, catalogue in catalogues.items()})


def plural_rules(catalogues: dict[str, Catalogue]) -> str:
    """A script. A rule is an expression in C, which means the same in JavaScript."""
    entries = []
    for code, catalogue in catalogues.items():
        rule = re.findall(r"\bplural=([^;\n]+)", catalogue[""][0])[0]
        entries.append(f"{compact(code)}:(n)=>Number({rule})")
    return f"const PENTABLAST_PLURALS={{{','.join(entries)}}};\n"


def chosen(catalogues: dict[str, Catalogue], words: dict[str, str]) -> dict[str, dict[str, str]]:
    """A few named messages in every language."""
    return {"en": words} | {
        code: {name: catalogue.get(text, [text])[0] for name, text in words.items()}
        for code, catalogue in catalogues.items()}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
