#!/usr/bin/env python3
"""Checks that input past a limit is refused cheaply, and that a pack's cost follows its size."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import ROOT, Command, Targets, give_up, hardware, output_of, processor_seconds

INPUT = "INPUT"
ROUNDS = 5


@dataclass
class Run:
    code: int
    messages: str
    seconds: float
    megabytes: float


def run(command: Command, source: str, stdin: int = subprocess.DEVNULL) -> Run:
    """In processor time, with a state folder of its own. A program that never ends is killed."""
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "peak"
        before = processor_seconds()
        done = subprocess.run(
            ("time", "--quiet", "--format=%M", f"--output={report}", "timeout", "20",
             *(source if word == INPUT else word for word in command)),
            stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=scratch,
            env={**os.environ, "XDG_STATE_HOME": scratch, "LC_ALL": "C.UTF-8"})
        seconds = processor_seconds() - before
        return Run(done.returncode, done.stdout[-1000:].decode(errors="replace"), seconds,
                   int(report.read_text()) * 1024 / 1e6)


def run_on_endless_line(command: Command) -> Run:
    with open("/dev/zero", "rb") as zeros:
        with subprocess.Popen(("tr", "\\0", "1"), stdin=zeros, stdout=subprocess.PIPE) as line:
            assert line.stdout
            return run(command, "-", line.stdout.fileno())


def readers(build: Path) -> dict[str, Command]:
    blast, pentamino = str(build / "src/cli/blast-cli"), str(build / "src/cli/pentamino-cli")
    return {
        **{f"blast-cli {name}": (blast, name, INPUT)
           for name in ("show", "check", "replay", "solve")},
        "blast-cli convert": (blast, "convert", INPUT, "out.blast"),
        **{f"pentamino-cli {name}": (pentamino, name, INPUT)
           for name in ("show", "check", "count", "solve")},
        "pentamino-cli convert": (pentamino, "convert", INPUT, "out.pmn"),
        "the editor": (str(build / "bench/open-editor"), INPUT),
    }


def check_refusals(targets: Targets, commands: dict[str, Command], folder: Path) -> None:
    huge = folder / "huge"
    with huge.open("wb") as file:
        file.truncate(10**9)
    for name, command in commands.items():
        runs = [run(command, str(huge)), run(command, "/dev/zero"), run_on_endless_line(command)]
        seconds = max(each.seconds for each in runs)
        megabytes = max(each.megabytes for each in runs)
        refused = all(each.code in (1, 2) and "MiB" in each.messages for each in runs)
        targets.judge(refused and seconds <= 1 and megabytes <= 64,
                      f"{name} refuses 1 GB, /dev/zero and an endless line: {seconds:.2f} s, "
                      f"{megabytes:.0f} MB (at most 1 s and 64 MB)")
        if not refused:
            targets.note(repr(runs))


def write_packs(blast: str, folder: Path, levels: int) -> None:
    """Of full maps at the largest size, in both formats."""
    chance = random.Random(1)
    text = folder / f"{levels}.blast"
    with text.open("w") as file:
        for _ in range(levels):
            rows = ("".join(chance.choices("12345", k=37)) for _ in range(19))
            file.write("bombs: 3\n" + "\n".join(rows) + "\n\n")
    output_of((blast, "convert", str(text), str(text.with_suffix(".lvl"))))


def least_costs(command: Command, packs: list[Path]) -> list[tuple[float, float]]:
    """Seconds and megabytes for each pack. They take turns, so a busy spell hits them alike."""
    runs = [[run(command, str(pack)) for pack in packs] for _ in range(ROUNDS)]
    for each in runs[0]:
        if each.code != 0:
            give_up(f"{command[0]} exited with {each.code}.\n{each.messages}")
    return [(min(each.seconds for each in same), min(each.megabytes for each in same))
            for same in zip(*runs)]


def check_growth(targets: Targets, commands: dict[str, Command], folder: Path) -> None:
    for levels in (1000, 10000):
        write_packs(commands["blast-cli convert"][0], folder, levels)
    for name in ("blast-cli check", "blast-cli show", "blast-cli convert", "the editor"):
        for ending in ("lvl", "blast"):
            small, large = least_costs(commands[name], [folder / f"1000.{ending}",
                                                        folder / f"10000.{ending}"])
            time, memory = large[0] / small[0], large[1] / small[1]
            targets.judge(max(time, memory) <= 10,
                          f"{name}, 10,000 levels as .{ending}: {large[0]:.2f} s, {large[1]:.0f} "
                          f"MB; {time:.1f} and {memory:.1f} times those of 1,000 (at most 10)")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build",
                        help="a release build with -Dtests=true")
    commands = readers(parser.parse_args().build.resolve())
    for command in commands.values():
        if not Path(command[0]).is_file():
            give_up(f"{command[0]} is not built.")
    print(hardware())
    targets = Targets()
    with tempfile.TemporaryDirectory() as scratch:
        check_refusals(targets, commands, Path(scratch))
        check_growth(targets, commands, Path(scratch))
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
