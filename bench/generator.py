#!/usr/bin/env python3
"""Checks that generated Blast levels get harder with --difficulty, and how long each takes."""

import argparse
import sys
import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import correlation, fmean

from measure import ROOT, Targets, hardware, output_of, processor_seconds

DIFFICULTIES = range(1, 11)


@dataclass
class Level:
    seconds: float
    random_wins: float
    greedy_wins: float
    winning_moves: float
    losing_moves: float
    rating: float


def measure_level(build: Path, difficulty: int, seed: int) -> Level:
    with tempfile.TemporaryDirectory() as scratch:
        file = f"{scratch}/level.blast"
        before = processor_seconds()
        output_of((str(build / "src/cli/blast-cli"), "generate", f"--seed={seed}",
                   f"--difficulty={difficulty}", "-o", file))
        seconds = processor_seconds() - before
        figures = output_of((str(build / "bench/level-measures"), file))
    return Level(seconds, *map(float, figures.split()))


def average(levels: list[Level]) -> Level:
    return Level(*map(fmean, zip(*map(astuple, levels))))


def judge(targets: Targets, rows: list[Level], slowest: float) -> None:
    # Random play hardly ever wins the harder levels, so first moves must tell those apart.
    ease = [row.random_wins + row.winning_moves for row in rows]
    targets.judge(all(easier > harder for easier, harder in zip(ease, ease[2:])),
                  "random wins plus winning first moves fall with every two steps of difficulty")
    targets.at_least("correlation of difficulty with first moves proved to lose",
                     correlation(DIFFICULTIES, [row.losing_moves for row in rows]), 0.9)
    targets.at_most("share of greedy wins from difficulty 4 on",
                    fmean(row.greedy_wins for row in rows[3:]), 0.05)
    # The generator's last two difficulties have the same measures, so no rating tells them apart.
    targets.at_most("widest gap between a difficulty up to 9 and its levels' mean rating",
                    max(abs(row.rating - aim) for aim, row in zip(DIFFICULTIES, rows[:-1])), 1)
    targets.at_most("seconds for the slowest level, times three", 3 * slowest, 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build",
                        help="a release build with -Dtests=true")
    parser.add_argument("--levels", type=int, default=20, help="for each difficulty")
    parser.add_argument("--seed", type=int, default=1000, help="of the first level")
    arguments = parser.parse_args()
    if arguments.levels < 1:
        parser.error("--levels must be at least 1")
    print(hardware())
    print("difficulty  random wins  greedy wins  first moves: win  lose  rating"
          "  seconds: mean  most")
    rows = []
    slowest = 0.0
    for difficulty in DIFFICULTIES:
        levels = [measure_level(arguments.build, difficulty, arguments.seed + index)
                  for index in range(arguments.levels)]
        row = average(levels)
        most = max(level.seconds for level in levels)
        print(f"{difficulty:10} {row.random_wins:12.2%} {row.greedy_wins:12.0%} "
              f"{row.winning_moves:17.0%} {row.losing_moves:5.0%} {row.rating:7.1f} "
              f"{row.seconds:14.2f} {most:5.2f}",
              flush=True)
        rows.append(row)
        slowest = max(slowest, most)
    targets = Targets()
    judge(targets, rows, slowest)
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
