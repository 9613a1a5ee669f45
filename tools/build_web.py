#!/usr/bin/env python3
"""Put the browser version together: one file with everything, and a folder for a static host."""

import argparse
import base64
import gzip
import hashlib
import html
import re
import subprocess
from pathlib import Path

import web_catalogues
import web_install

ROOT = Path(__file__).resolve().parent.parent
# The page needs these before its module runs.
EARLY_WORDS = {
    "loading": "Loading…",
    "unsupported": "This browser cannot run Pentablast. Try a newer one.",
}


def bundled(esbuild: str, entry: Path, **constants: object) -> str:
    """One plain text, since a page on file:// cannot import modules."""
    command = [esbuild, str(entry), "--bundle", "--minify", "--target=es2020",
               "--log-level=warning"]
    command += [f"--define:{name}={web_catalogues.compact(value)}"
                for name, value in constants.items()]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def packed(contents: bytes) -> str:
    """A host's own compression does poorly on base64, unless that is of compressed bytes."""
    return base64.b64encode(gzip.compress(contents, mtime=0)).decode()


def allowed(*sources: str) -> str:
    """How a content security policy names inline scripts and styles."""
    digests = (hashlib.sha256(source.encode()).digest() for source in sources)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


def filled(template: str, parts: dict[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda place: parts[place[1]], template)


def page_parts(esbuild: str, module: Path, sources: Path) -> dict[str, str]:
    catalogues = web_catalogues.read_all(ROOT / "po")
    early = bundled(esbuild, sources / "delivery/loading.js",
                    PENTABLAST_EARLY_WORDS=web_catalogues.chosen(catalogues, EARLY_WORDS))
    script = web_catalogues.plural_rules(catalogues) + bundled(
        esbuild, sources / "main.js", PENTABLAST_WORKER=bundled(esbuild, sources / "worker.js"))
    style = bundled(esbuild, sources / "style.css")
    return {"early": early, "script": script, "style": style,
            "script_hashes": allowed(early, script), "style_hash": allowed(style),
            "module": packed(module.read_bytes()),
            "texts": packed(web_catalogues.texts(catalogues).encode())}


def build(esbuild: str, module: Path, sources: Path, out: Path, address: str) -> None:
    template = (sources / "index.html").read_text("utf-8")
    parts = page_parts(esbuild, module, sources) | {"address": html.escape(address)}
    single = filled(template, parts | {"version": ""})
    hosted = web_install.files(ROOT / "desktop" / "icons" / "pentablast.svg")
    version = hashlib.sha256(single.encode() + b"".join(hosted.values())).hexdigest()[:16]
    hosted["index.html"] = filled(template, parts | {"version": version}).encode()
    worker = bundled(esbuild, sources / "delivery/service_worker.js",
                     PENTABLAST_SITE={"version": version, "files": sorted(hosted)})
    out.mkdir(parents=True, exist_ok=True)
    for name in "data.js", "page.js", "style.css":  # what version 0.1 built
        (out / name).unlink(missing_ok=True)
    for name, contents in hosted.items():
        (out / name).write_bytes(contents)
    (out / "service-worker.js").write_text(worker, "utf-8")
    (out / "pentablast.html").write_text(single, "utf-8")


def public_address(text: str) -> str:
    if text and not re.fullmatch(r"https?://[^\s#/][^\s#]*", text):
        raise argparse.ArgumentTypeError(
            f"'{text}' must start with https:// or http://, and hold no space or #")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("esbuild")
    for name in "module", "sources", "out":
        parser.add_argument(name, type=Path)
    parser.add_argument("--address", type=public_address, default="",
                        help="where the page is published, for Share's links")
    build(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
