"""Check that includes point one way, and that only front ends reach the outside: SOURCE_FOLDER"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# What each portable layer may include besides itself. Every other folder is a front end.
BELOW: dict[str, set[str]] = {
    "base": set(),
    "blast": {"base"},
    "pentamino": {"base"},
    "ui": {"base"},
    "scenes/blast": {"base", "blast", "ui"},
    "scenes/editor": {"base", "blast", "ui", "scenes/blast"},
    "scenes/pentamino": {"base", "pentamino", "ui"},
}
PLATFORM = "base/posix"
INCLUDE = re.compile(r'\s*#\s*include\s*["<](.+?)[">]')
COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", re.S)
OUTSIDE_CALL = re.compile(
    r"(?<![\w.>])(v?f?printf|f?puts|putchar|perror|fopen|exit|getenv|time|clock_gettime|rand)\("
)


def layer_of(path: Path) -> str:
    """`path` starts below the source folder."""
    nested = "/".join(path.parts[:2])
    return nested if nested in (*BELOW, PLATFORM) else path.parts[0]


def wrong_includes(source: Path, path: Path, text: str) -> Iterator[tuple[int, str]]:
    layer = layer_of(path)
    allowed = {layer} | ({"base"} if layer == PLATFORM else BELOW.get(layer, set(BELOW)))
    for number, line in enumerate(text.split("\n"), 1):
        if not (include := INCLUDE.match(line)):
            continue
        places = (source / path.parent / include[1], source / include[1])
        header = next((place.resolve() for place in places if place.is_file()), None)
        if header and header.is_relative_to(source):
            if layer_of(header.relative_to(source)) not in allowed:
                yield number, f"{layer} may not include {include[1]}"


def outside_calls(text: str) -> Iterator[tuple[int, str]]:
    code = COMMENT_OR_LITERAL.sub(lambda hit: "\n" * hit[0].count("\n"), text)
    for number, line in enumerate(code.split("\n"), 1):
        if call := OUTSIDE_CALL.search(line):
            yield number, f"{call[1]}() reaches the outside; use base/platform.h"


def main(source: Path) -> int:
    status = 0
    for file in sorted(source.rglob("*.[ch]")):
        path = file.relative_to(source)
        text = file.read_text("utf-8")
        faults = list(wrong_includes(source, path, text))
        if layer_of(path) in BELOW:
            faults += outside_calls(text)
        for number, fault in faults:
            print(f"{source.name}/{path}:{number}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
