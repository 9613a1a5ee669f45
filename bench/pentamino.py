#!/usr/bin/env python3
"""Checks the pentomino solver's speed and memory. Exits with 1 if a target is missed."""

import argparse
import csv
import json
import re
import shlex
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import (ROOT, Command, Targets, best_times, give_up, hardware, output_of,
                     peak_megabytes, shared_folder)

# Our name for each of the peer's boards, and its own.
PEER_BOARDS = {
    "rect-6x10": "rect6x10",
    "rect-5x12": "rect5x12",
    "rect-4x15": "rect4x15",
    "rect-3x20": "rect3x20",
    "square-8x8-centre-hole": "rect8x8-2x2",
}
LONG_COUNT_MS = 50


@dataclass(frozen=True)
class Figure:
    path: Path
    total: int
    distinct: int

    @property
    def name(self) -> str:
        return self.path.stem


def read_figures(folder: Path) -> list[Figure]:
    with open(folder / "counts.tsv", newline="") as table:
        return [Figure(folder / f"{row['figure']}.txt", int(row["total"]), int(row["distinct"]))
                for row in csv.DictReader(table, delimiter="\t")]


def write_orientations(figure: Figure, folder: Path) -> list[Path]:
    """Orientations that look the same are written once."""
    rows = figure.path.read_text().split()
    rows = [row.ljust(max(map(len, rows)), ".") for row in rows]
    drawings = set()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        drawings |= {"\n".join(rows), "\n".join(reversed(rows))}
    paths = [folder / f"{figure.name}-{number}.txt" for number in range(len(drawings))]
    for path, drawing in zip(paths, sorted(drawings)):
        path.write_text(drawing + "\n")
    return paths


class Benchmark:
    def __init__(self, build: Path, rounds: int) -> None:
        self.cli = str(build / "src/cli/pentamino-cli")
        self.plain = str(build / "bench/plain-count")
        self.rounds = rounds
        self.figures = read_figures(shared_folder("figures"))
        self.targets = Targets()

    def count(self, path: Path, threads: int = 1) -> Command:
        return (self.cli, "count", str(path), f"--threads={threads}")

    def check_answers(self) -> None:
        wrong = []
        for figure in self.figures:
            answer = json.loads(output_of((*self.count(figure.path), "--json")))
            if (answer["total"], answer["distinct"]) != (figure.total, figure.distinct):
                wrong.append(figure.name)
        self.targets.judge(not wrong, f"wrong counts: {', '.join(wrong) or 'none'}")

    def check_peer(self, template: str) -> None:
        pairs = {}
        for figure in self.figures:
            if figure.name in PEER_BOARDS:
                peer = tuple(shlex.split(template.replace("{board}", PEER_BOARDS[figure.name])))
                if not re.search(rf"\b{figure.distinct} solutions", output_of(peer)):
                    give_up(f"{shlex.join(peer)} does not find {figure.distinct} solutions.")
                pairs[figure.name] = (self.count(figure.path), peer)
        best = best_times((command for pair in pairs.values() for command in pair), 3 * self.rounds,
                          by_clock=False)
        times = [(best[pairs[name][0]], best[pairs[name][1]]) for name in PEER_BOARDS]
        for name, (ours, theirs) in zip(PEER_BOARDS, times):
            self.targets.note(f"{name}: {ours:.2f} ms, the peer {theirs:.2f} ms")
        our_sum, their_sum = (sum(side) for side in zip(*times))
        self.targets.at_least("times faster than the peer, in sum", their_sum / our_sum, 7)
        self.targets.at_most("ms behind the peer on any board",
                             max(ours - theirs for ours, theirs in times), 1)

    def check_plain(self) -> None:
        """The plain solver is slow, so it has few rounds, and ours has no more."""
        pairs = [(self.count(figure.path), (self.plain, str(figure.path)))
                 for figure in self.figures]
        best = best_times((command for pair in pairs for command in pair),
                          max(1, self.rounds // 10), by_clock=False)
        ours, plain = (sum(best[command] for command in side) for side in zip(*pairs))
        self.targets.note(f"{len(pairs)} figures: {ours:.0f} ms, the plain solver {plain:.0f} ms")
        self.targets.at_least("times faster than the plain solver, in sum", plain / ours, 25)

    def check_orientations(self) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            groups = {figure.name: list(map(self.count, write_orientations(figure, Path(scratch))))
                      for figure in self.figures}
            best = best_times((each for group in groups.values() for each in group), self.rounds,
                              by_clock=False)
        spread, name = max((max(best[each] for each in group) / min(best[each] for each in group),
                            name) for name, group in groups.items())
        self.targets.at_most(f"worst orientation over best ({name})", spread, 2)

    def check_threads(self) -> None:
        alone = best_times((self.count(figure.path) for figure in self.figures), 3)
        ranked = sorted(self.figures, key=lambda figure: -alone[self.count(figure.path)])
        heavy = [figure for rank, figure in enumerate(ranked)
                 if rank < 3 or alone[self.count(figure.path)] > LONG_COUNT_MS]
        best = best_times((self.count(figure.path, threads) for figure in heavy
                           for threads in (1, 2)), 3 * self.rounds)
        if max(best.values()) <= LONG_COUNT_MS:
            self.targets.note(f"no count takes over {LONG_COUNT_MS} ms; the heaviest are:")
        for figure in heavy:
            one, two = best[self.count(figure.path, 1)], best[self.count(figure.path, 2)]
            what = f"gain of two threads on {figure.name} ({one:.1f} ms with one)"
            if one > LONG_COUNT_MS:
                self.targets.at_least(what, one / two, 1.7)
            else:
                self.targets.note(f"{what}: {one / two:.2f}")

    def check_hints(self) -> None:
        """A hint is one piece of the first solution, so all of `solve` is an upper bound."""
        best = best_times(((self.cli, "solve", "--threads=1", str(figure.path))
                           for figure in self.figures if figure.total), self.rounds,
                          by_clock=False)
        slowest = max(best, key=lambda command: best[command])
        self.targets.at_most(f"ms for the slowest hint ({Path(slowest[-1]).stem})",
                             best[slowest], 16)

    def check_memory(self) -> None:
        peak = max(peak_megabytes(self.count(figure.path, 2)) for figure in self.figures)
        self.targets.at_most("MB for any count", peak, 32)
        richest = max(self.figures, key=lambda figure: figure.total)
        solve = (self.cli, "solve", str(richest.path), "--json")
        self.targets.at_most(f"memory to list all {richest.total} of {richest.name} over one",
                             peak_megabytes((*solve, "--all")) / peak_megabytes(solve), 1.3)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", required=True, metavar="COMMAND",
                        help="counts the unique solutions of {board} with sugyan/pentomino")
    parser.add_argument("--build", type=Path, default=ROOT / "build",
                        help="a release build with -Dtests=true")
    parser.add_argument("--rounds", type=int, default=20, help="more for a busy machine")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    benchmark = Benchmark(arguments.build, arguments.rounds)
    print(hardware())
    benchmark.check_answers()
    benchmark.check_peer(arguments.peer)
    benchmark.check_orientations()
    benchmark.check_threads()
    benchmark.check_hints()
    benchmark.check_memory()
    benchmark.check_plain()
    return benchmark.targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
