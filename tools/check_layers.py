"""Check the shape of the code: check_layers.py SOURCE_FOLDER

Includes point one way. Below the front ends, nothing reaches the outside but through the platform,
and no files call each other in a circle. Each .c file has its own header, and no folder is crowded.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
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
    "scenes": {"base", "ui", "scenes/blast", "scenes/editor", "scenes/pentamino"},
}
PLATFORM = "base/posix"
MOST_FILES_IN_FOLDER = 26

INCLUDE = re.compile(r'\s*#\s*include\s*["<](.+?)[">]')
COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", re.S)
OUTSIDE_CALL = re.compile(
    r"(?<![\w.>])(v?f?printf|f?puts|putchar|perror|fopen|exit|getenv|time|clock_gettime|rand)\("
)
# clang-format starts every definition in the first column, and a function's body on its own line.
DEFINITION = re.compile(r"^(\w[\w *]*?)\b(\w+)(?:\([^;{}]*\)\n\{|(?:\[\w*\])* =)", re.M)
PROTOTYPE = re.compile(r"^\w[^;{}=]*;", re.M)
NAME = re.compile(r"(?<![\w.])(?<!->)[A-Za-z_]\w*")

Files = dict[Path, str]


def layer_of(path: Path) -> str:
    """`path` starts below the source folder."""
    nested = "/".join(path.parts[:2])
    return nested if nested in (*BELOW, PLATFORM) else path.parts[0]


def code_of(text: str) -> str:
    """Without comments and literals, but with every line in its place."""
    return COMMENT_OR_LITERAL.sub(lambda hit: "\n" * hit[0].count("\n"), text)


def wrong_includes(source: Path, path: Path, text: str) -> Iterator[str]:
    layer = layer_of(path)
    allowed = {layer} | ({"base"} if layer == PLATFORM else BELOW.get(layer, set(BELOW)))
    for number, line in enumerate(text.split("\n"), 1):
        if not (include := INCLUDE.match(line)):
            continue
        places = (source / path.parent / include[1], source / include[1])
        header = next((place.resolve() for place in places if place.is_file()), None)
        if header and header.is_relative_to(source):
            if layer_of(header.relative_to(source)) not in allowed:
                yield f"{path}:{number}: {layer} may not include {include[1]}"


def outside_calls(path: Path, text: str) -> Iterator[str]:
    for number, line in enumerate(code_of(text).split("\n"), 1):
        if call := OUTSIDE_CALL.search(line):
            yield f"{path}:{number}: {call[1]}() reaches the outside; use base/platform.h"


def uses_between_modules(files: Files) -> dict[Path, dict[Path, str]]:
    """A module is a .c file with its header. For each, the others that it uses, and by what name.

    A function in a table counts as called, and so does a table that is only passed on.
    """
    owners: dict[str, Path] = {}
    own_names: dict[Path, set[str]] = defaultdict(set)
    for path, text in files.items():
        for words, name in DEFINITION.findall(code_of(text)):
            own_names[path.with_suffix("")].add(name)
            if path.suffix == ".h" or "static" not in words.split():
                owners[name] = path.with_suffix("")
    uses: dict[Path, dict[Path, str]] = defaultdict(dict)
    for path, text in files.items():
        module = path.with_suffix("")
        names = set(NAME.findall(PROTOTYPE.sub("", code_of(text))))
        for name in sorted((names - own_names[module]) & owners.keys()):
            uses[module].setdefault(owners[name], name)
    return uses


def circles(files: Files) -> Iterator[str]:
    uses = uses_between_modules(files)
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        steps = [f"{uses[user][used]} of {used}" for user, used in zip(circle, circle[1:])]
        yield f"{circle[0]}: a circle: it uses {', which uses '.join(steps)}"
        del uses[circle[0]][circle[1]]


def needs_header(path: Path) -> bool:
    """Nothing calls a program or the page's exports, and base/platform.h declares a platform."""
    return not (path.stem.endswith("main") or layer_of(path) == PLATFORM
                or str(path) in ("web/platform.c", "web/exports.c", "web/start_screen.c"))


def faults_in(source: Path) -> Iterator[str]:
    paths = sorted(file.relative_to(source) for file in source.rglob("*") if file.is_file())
    files = {path: (source / path).read_text("utf-8") for path in paths if path.match("*.[ch]")}
    portable = {path: text for path, text in files.items() if layer_of(path) in BELOW}
    for path, text in files.items():
        yield from wrong_includes(source, path, text)
        if path.suffix == ".c" and needs_header(path) and path.with_suffix(".h") not in files:
            yield f"{path}: it has no header of its own"
    for path, text in portable.items():
        yield from outside_calls(path, text)
    yield from circles(portable)
    for folder, count in Counter(path.parent for path in paths).items():
        if count > MOST_FILES_IN_FOLDER:
            yield f"{folder}: {count} files are too many; give a subsystem its own folder"


def main(source: Path) -> int:
    faults = list(faults_in(source))
    for fault in faults:
        print(f"{source.name}/{fault}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
