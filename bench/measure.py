"""What the benchmarks share: timing and weighing whole processes, and judging targets."""

import json
import os
import platform
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

Command = tuple[str, ...]
ROOT = Path(__file__).resolve().parent.parent


def give_up(message: str) -> NoReturn:
    """For a benchmark that cannot be run, as opposed to a target that is missed."""
    print(message, file=sys.stderr)
    sys.exit(2)


def shared_folder(name: str) -> Path:
    folder = os.environ.get("PENTABLAST_SHARED")
    if not folder or not (Path(folder) / name).is_dir():
        give_up(f"PENTABLAST_SHARED must name a folder of reference files that holds {name}/.")
    return Path(folder) / name


def output_of(command: Command) -> str:
    if not shutil.which(command[0]):
        give_up(f"{command[0]} is not installed, or not built.")
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        give_up(f"{shlex.join(command)} exited with {done.returncode}.\n{done.stderr}")
    return done.stdout


def best_times(commands: Iterable[Command], rounds: int,
               by_clock: bool = True) -> dict[Command, float]:
    """Each command's least milliseconds. They take turns, so a busy spell hits them all alike."""
    best = dict.fromkeys(commands, float("inf"))
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "times.json"
        for _ in range(rounds):
            for batch in batches(list(best)):
                output_of(("hyperfine", "--shell=none", "--runs=1", "--style=none",
                           f"--export-json={report}", *map(shlex.join, batch)))
                for command, result in zip(batch, json.loads(report.read_text())["results"]):
                    seconds = result["min"] if by_clock else result["user"] + result["system"]
                    best[command] = min(best[command], 1000 * seconds)
    return best


def batches(commands: list[Command], size: int = 32) -> list[list[Command]]:
    """hyperfine rewrites its whole report after each command, so long lists are slow."""
    return [commands[start:start + size] for start in range(0, len(commands), size)]


def processor_seconds() -> float:
    """Of all finished children. Unlike the clock, this leaves out waiting for a busy machine."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def peak_megabytes(command: Command) -> float:
    """By GNU time: a child of this process would start with Python's own peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        output_of(("time", "--format=%M", f"--output={report.name}", *command))
        return int(report.read()) * 1024 / 1e6


def hardware() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    model = models[0] if models else platform.machine()
    return f"{model}, {len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f}"


class Targets:
    """Prints each verdict as it comes, and remembers any miss."""

    def __init__(self) -> None:
        self.missed = 0

    def at_most(self, what: str, value: float, limit: float) -> None:
        self.judge(value <= limit, f"{what}: {value:.2f} (at most {limit:g})")

    def at_least(self, what: str, value: float, limit: float) -> None:
        self.judge(value >= limit, f"{what}: {value:.2f} (at least {limit:g})")

    def judge(self, met: bool, line: str) -> None:
        self.missed += not met
        print("met   " if met else "MISSED", line, flush=True)

    def note(self, line: str) -> None:
        print("      ", line, flush=True)

    def exit_code(self) -> int:
        print(f"Targets missed: {self.missed}")
        return 1 if self.missed else 0
