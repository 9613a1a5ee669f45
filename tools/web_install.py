"""The manifest and icons with which a browser installs the hosted page."""

import json
import subprocess
from pathlib import Path

BACKGROUND = "#eef0f5"
FILE_TYPES = {
    "application/x-pentamino-game": [".pmn"],
    "application/x-blast-levels": [".lvl"],
    "text/x-blast-levels": [".blast"],
}


def png(svg: Path, size: int, margin: int = 0) -> bytes:
    """An icon with a margin is opaque, for systems that cut it to a shape of their own."""
    options = {"width": size - 2 * margin, "height": size - 2 * margin, "left": margin,
               "top": margin, "page-width": size, "page-height": size,
               "background-color": BACKGROUND if margin else "none"}
    command = ["rsvg-convert", *(f"--{name}={value}" for name, value in options.items()), str(svg)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def files(svg: Path) -> dict[str, bytes]:
    icons = [("icon-192.png", 192, 0), ("icon-512.png", 512, 0), ("icon-maskable.png", 512, 104)]
    manifest = {
        "name": "Pentablast",
        "description": "Pentamino and Blast, two puzzle games that play offline.",
        "start_url": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "icons": [{"src": name, "sizes": f"{size}x{size}", "type": "image/png",
                   "purpose": "maskable" if margin else "any"} for name, size, margin in icons],
        "file_handlers": [{"action": "./", "accept": FILE_TYPES}],
    }
    return {"manifest.json": json.dumps(manifest, indent=1).encode(),
            "icon-apple.png": png(svg, 180, 20),
            **{name: png(svg, size, margin) for name, size, margin in icons}}
