#!/usr/bin/env python3
"""Put the browser version together: build_web.py ESBUILD MODULE.wasm PAGE_SOURCES OUT_FOLDER"""

import base64
import json
import shutil
import subprocess
import sys
from pathlib import Path

import web_catalogues


def bundled(esbuild: str, entry: Path) -> str:
    """One plain file, since a page on file:// cannot import modules."""
    command = [esbuild, str(entry), "--bundle", "--minify", "--target=es2020",
               "--log-level=warning"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def main(esbuild: str, module: Path, sources: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    data = {
        "wasm": base64.b64encode(module.read_bytes()).decode(),
        "worker": bundled(esbuild, sources / "worker.js"),
    }
    languages = web_catalogues.script(Path(__file__).resolve().parent.parent / "po")
    (out / "data.js").write_text(f"const PENTABLAST_DATA = {json.dumps(data)};\n{languages}",
                                 "utf-8")
    (out / "page.js").write_text(bundled(esbuild, sources / "main.js"), "utf-8")
    (out / "style.css").write_text(bundled(esbuild, sources / "style.css"), "utf-8")
    shutil.copyfile(sources / "index.html", out / "index.html")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
