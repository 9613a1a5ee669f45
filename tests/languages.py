"""The translations, and locales to run them in, so that the machine needs none of its own."""

import gettext
import subprocess
from dataclasses import dataclass
from pathlib import Path

from programs import BUILD

LOCALES = {"ru": "ru_RU.UTF-8", "pl": "pl_PL.UTF-8"}


@dataclass
class Language:
    code: str
    folder: Path

    def __post_init__(self):
        name = LOCALES[self.code]
        subprocess.run(["localedef", "-i", name[:5], "-f", "UTF-8", self.folder / name], check=True)
        self.environment = {"LOCPATH": self.folder, "LANG": name}
        built = BUILD / "po" if (BUILD / "po").exists() else BUILD / "share" / "locale"
        self.catalogue = gettext.translation("pentablast", built, [self.code])

    def text(self, english):
        translated = self.catalogue.gettext(english)
        assert translated != english, f"{english!r} is not translated into {self.code}"
        return translated

    def name(self, english):
        """Of a built-in figure, level or chapter."""
        return self.text(f"name\x04{english}")
