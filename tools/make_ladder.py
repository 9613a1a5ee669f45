#!/usr/bin/env python3
"""Print data/ladder.txt: make_ladder.py PENTAMINO-CLI

Players' scripts name challenges by set and size, so new sets may only go at the end.
"""

import subprocess
import sys
from collections import Counter

Pieces = frozenset[str]

LETTERS = "FILNPTUVWXYZ"
# The first step, the last step and the number of sets, in the order of play.
STAGES = [(3, 7, 6), (4, 8, 15), (5, 9, 16), (6, 9, 25), (6, 10, 30), (6, 11, 10), (3, 12, 1)]


def count_solutions(program: str, *options: str) -> Counter[Pieces]:
    """For every choice of pieces that fills a rectangle five cells wide."""
    counts: Counter[Pieces] = Counter()
    for rows in range(3, 13):
        command = [program, "solve", f"5x{rows}", *options]
        for drawing in subprocess.check_output(command, text=True).split("\n\n"):
            counts[frozenset(drawing) - {"\n"}] += 1
    return counts


def easiest_first(unused: dict[Pieces, int], choices: list[Pieces]) -> list[Pieces]:
    return sorted((pieces for pieces in choices if pieces in unused),
                  key=lambda pieces: (-unused[pieces], sorted(pieces)))


def climb(unused: dict[Pieces, int], choices: list[Pieces], last: int) -> list[Pieces]:
    """Steps from one of the choices up to `last` pieces; empty if there are none."""
    for pieces in easiest_first(unused, choices):
        if len(pieces) == last:
            return [pieces]
        larger = [pieces | {letter} for letter in LETTERS if letter not in pieces]
        if rest := climb(unused, larger, last):
            return [pieces, *rest]
    return []


def choose_sets(totals: Counter[Pieces]) -> list[list[Pieces]]:
    unused = dict(totals)
    chosen: dict[tuple[int, int, int], list[list[Pieces]]] = {}
    # The smallest and the largest rectangles have the fewest choices, so they pick first.
    for stage in sorted(STAGES, key=lambda stage: (stage[0], -stage[1])):
        first, last, count = stage
        for _ in range(count):
            steps = climb(unused, [pieces for pieces in unused if len(pieces) == first], last)
            if not steps:
                sys.exit(f"There are fewer than {count} sets from {first} to {last} pieces.")
            chosen.setdefault(stage, []).append(steps)
            for pieces in steps:
                del unused[pieces]
    return [steps for stage in STAGES for steps in chosen[stage]]


def main(program: str) -> None:
    totals = count_solutions(program, "--all")
    distinct = count_solutions(program, "--distinct")
    print("; Made by tools/make_ladder.py. Each line: set, distinct and total solutions, pieces.")
    for number, steps in enumerate(choose_sets(totals), 1):
        for pieces in steps:
            print(number, distinct[pieces], totals[pieces], "".join(sorted(pieces)))


if __name__ == "__main__":
    main(*sys.argv[1:])
