"""What the Blast solver's benchmarks share: their levels, and running blast-cli."""

import csv
import json
import random
import shlex
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import Command, give_up, shared_folder

Answer = dict[str, Any]


@dataclass(frozen=True)
class Record:
    level: int
    best: int
    proven: bool


def read_records() -> list[Record]:
    with open(shared_folder("former") / "best.tsv", newline="") as table:
        return [Record(int(row["level"]), int(row["best"]), row["proven"] == "yes")
                for row in csv.DictReader(table, delimiter="\t")]


def former_pack() -> Path:
    return shared_folder("former") / "former.lvl"


def random_level(seed: int, width: int, height: int, elements: str) -> str:
    """Each cell is one of `elements`, which may repeat one to make it likelier."""
    draw = random.Random(seed)
    rows = ("".join(draw.choices(elements, k=width)) for _ in range(height))
    return "bombs: 99\n" + "\n".join(rows) + "\n"


def timed(command: Command) -> tuple[float, list[Answer]]:
    """The seconds that the whole process takes, and its answers, whatever they are."""
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode not in (0, 1, 3):
        give_up(f"{shlex.join(command)} exited with {done.returncode}.\n{done.stderr}")
    return seconds, [json.loads(line) for line in done.stdout.splitlines()]


def write_pack(scratch: Path, name: str, *levels: str) -> Path:
    path = scratch / f"{name}.blast"
    path.write_text("\n".join(levels))
    return path


def solve(cli: str, pack: Path | str, *options: str, threads: int = 1) -> Command:
    return (cli, "solve", str(pack), "--json", f"--threads={threads}", *options)


def margins_over_records(answers: list[Answer]) -> dict[int, int]:
    """By level: how many blasts fewer than the record. An answer with no win falls short."""
    return {record.level: record.best - answer["blasts"] if answer["blasts"] else -1
            for record, answer in zip(read_records(), answers, strict=True)}
