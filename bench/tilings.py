#!/usr/bin/env python3
"""Checks the solver's answers and speed on tiling problems. Exits with 1 if a target is missed."""

import argparse
import csv
import json
import math
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import (ROOT, Command, Targets, give_up, hardware, output_of,
                     processor_seconds, shared_folder)

PARTS = ("answers", "peers", "first", "holes", "threads")
FREE_HOLES = "pentominoes-8x8-4holes"
ENOUGH_SECONDS = 2


@dataclass(frozen=True)
class Problem:
    path: Path
    counts: tuple[int, int] | None
    peer: str
    peer_seconds: float
    is_benchmark: bool
    polycube_options: list[str]

    @property
    def name(self) -> str:
        return self.path.stem


@dataclass(frozen=True)
class Run:
    processor: float
    clock: float
    output: str


def read_problems(folder: Path) -> list[Problem]:
    with open(folder / "problems.tsv", newline="") as table:
        return [Problem(folder / f"{row['problem']}.txt",
                        None if row["task"] == "first" else (int(row["total"]),
                                                             int(row["distinct"])),
                        row["fastest_peer"], float(row["peer_seconds"].replace("-", "inf")),
                        row["benchmark"] == "yes", row["polycube_options"].split())
                for row in csv.DictReader(table, delimiter="\t")]


def run(command: Command, stdin: Path = Path(os.devnull), portable: bool = False) -> Run:
    """Exit code 1 is a figure with no solution."""
    variables = {**os.environ, "PENTABLAST_PORTABLE": str(int(portable))}
    with open(stdin) as source:
        processor, clock = processor_seconds(), time.perf_counter()
        done = subprocess.run(command, stdin=source, capture_output=True, text=True, env=variables)
    if done.returncode not in (0, 1):
        give_up(f"{' '.join(command)} exited with {done.returncode}.\n{done.stderr}")
    return Run(processor_seconds() - processor, time.perf_counter() - clock,
               done.stdout or done.stderr)


def best_run(command: Command, stdin: Path = Path(os.devnull)) -> Run:
    """Of five, or fewer if they are long."""
    runs = [run(command, stdin)]
    while len(runs) < 5 and sum(each.processor for each in runs) < ENOUGH_SECONDS:
        runs.append(run(command, stdin))
    return Run(min(each.processor for each in runs), min(each.clock for each in runs),
               runs[0].output)


def orientations(text: str) -> Iterator[str]:
    """Of a flat figure."""
    keys = [line for line in text.splitlines() if ":" in line]
    rows = [line for line in text.splitlines() if line and ":" not in line]
    rows = [row.ljust(max(map(len, rows)), ".") for row in rows]
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        for drawing in (rows, rows[::-1]):
            yield "\n".join([*keys, "", *drawing, ""])


class Benchmark:
    def __init__(self, arguments: argparse.Namespace, scratch: Path) -> None:
        self.arguments = arguments
        self.cli = str(arguments.build / "src/cli/pentamino-cli")
        self.folder = shared_folder("tilings")
        self.problems = [problem for problem in read_problems(self.folder)
                         if re.search(arguments.only, problem.name)]
        self.figure = scratch / "figure.txt"
        self.targets = Targets()

    def command(self, problem: Problem, threads: int = 1) -> Command:
        task = "count" if problem.counts else "solve"
        return (self.cli, task, str(problem.path), "--json", f"--threads={threads}")

    def is_right(self, problem: Problem, done: Run) -> bool:
        if not problem.counts:
            return '"placements"' in done.output
        answer = json.loads(done.output)
        return (answer["total"], answer["distinct"]) == problem.counts

    def check_answers(self) -> None:
        for threads, portable in ((1, False), (2, False), (2, True)):
            wrong = [problem.name for problem in self.problems if not self.is_right(
                problem, run(self.command(problem, threads), portable=portable))]
            self.targets.judge(not wrong, f"wrong answers of {len(self.problems)}, {threads=}, "
                               f"{portable=}: {', '.join(wrong) or 'none'}")

    def run_peer(self, problem: Problem) -> Run:
        program = getattr(self.arguments, problem.peer)
        if not program:
            give_up(f"{problem.name} needs --{problem.peer}.")
        source = next((self.folder / "peer-inputs").glob(f"{problem.name}.*"))
        if problem.peer == "polycube":
            done = best_run((program, "-i", "-q", *problem.polycube_options, "--", str(source)))
        else:
            done = best_run((program,), source)
        if not re.search(r"SOLUTIONS=[1-9]|Altogether [1-9]", done.output):
            give_up(f"{program} finds no solution of {source}.")
        return done

    def check_peers(self) -> None:
        over_polycube = []
        for problem in (each for each in self.problems if each.is_benchmark):
            ours, theirs = best_run(self.command(problem)), self.run_peer(problem)
            ratio = theirs.processor / ours.processor if self.is_right(problem, ours) else math.nan
            self.targets.at_least(
                f"{problem.name}, {ours.processor:.3f} s, times faster than {problem.peer}'s "
                f"{theirs.processor:.3f} s", ratio, 3 if problem.peer == "polycube" else 1)
            over_polycube += [ratio] if problem.peer == "polycube" else []
        if over_polycube:
            self.targets.at_least("times faster than polycube, in the geometric mean",
                                  statistics.geometric_mean(over_polycube), 10)

    def check_first(self) -> None:
        for problem in (each for each in self.problems if each.name.startswith("hexominoes")):
            seconds = []
            for text in orientations(problem.path.read_text()):
                self.figure.write_text(text)
                done = run((self.cli, "solve", str(self.figure), "--json"))
                seconds.append(done.processor if self.is_right(problem, done) else math.inf)
            self.targets.at_most(f"seconds to solve {problem.name}, however it lies",
                                 max(seconds), 1)

    def seconds_hole_by_hole(self) -> float:
        """From a sample of the choices of holes. Only one in eight needs counting, by symmetry."""
        chance = random.Random(1)
        seconds = []
        for _ in range(200):
            holes = chance.sample(range(64), 4)
            self.figure.write_text("".join(("." if cell in holes else "#") + "\n" * (cell % 8 == 7)
                                           for cell in range(64)))
            seconds.append(run((self.arguments.baseline or self.cli, "count", str(self.figure),
                                "--threads=1")).processor)
        return statistics.mean(seconds) * math.comb(64, 4) / 8

    def check_holes(self) -> None:
        for problem in (each for each in self.problems if each.name == FREE_HOLES):
            ours, baseline = run(self.command(problem)), self.seconds_hole_by_hole()
            self.targets.at_least(
                f"{problem.name}, {ours.processor:.1f} s, times faster than each choice of holes "
                f"(about {baseline:.0f} s)",
                baseline / ours.processor if self.is_right(problem, ours) else math.nan, 10)

    def check_threads(self) -> None:
        """By the clock, so this needs a quiet machine."""
        for problem in (each for each in self.problems if each.counts and each.peer_seconds > 1):
            if (one := best_run(self.command(problem)).clock) > 1:
                two = best_run(self.command(problem, 2)).clock
                self.targets.at_least(
                    f"gain of two threads on {problem.name} ({one:.1f} s with one)", one / two, 1.7)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for peer in ("polycube", "ssxcc", "dlx6"):
        parser.add_argument(f"--{peer}", metavar="PROGRAM", help="a peer, built elsewhere")
    parser.add_argument("--baseline", metavar="PROGRAM",
                        help="the pentamino-cli that counts each choice of holes (default: ours)")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all of them")
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the problems' names")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="a release build")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments, Path(scratch))
        if not benchmark.problems:
            give_up(f"No problem's name matches {arguments.only}.")
        print(hardware(), output_of((benchmark.cli, "--version")), sep="\n", end="")
        for part in arguments.part or PARTS:
            getattr(benchmark, f"check_{part}")()
    return benchmark.targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
