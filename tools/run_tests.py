"""Run every test and count the cases: run_tests.py BUILD SANITIZED_BUILD

A case that runs in both builds counts once, and passes only if it passes in both.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


class Outcome(IntEnum):
    """Of two outcomes for one case, the higher stands."""

    SKIPPED = 0
    PASSED = 1
    FAILED = 2


Case = tuple[str, Outcome]


def with_exit_status(name: str, cases: list[Case], status: int) -> list[Case]:
    """A leak, a crash between cases or an empty run is a failure that no case shows."""
    explained = any(outcome == Outcome.FAILED for _, outcome in cases)
    if not cases or (status != 0 and not explained):
        return [*cases, (name, Outcome.FAILED)]
    return cases


def cmocka_cases(program: str, output: str) -> Iterator[Case]:
    verdicts = {"OK": Outcome.PASSED, "SKIPPED": Outcome.SKIPPED}
    for report in output.split("[ RUN      ] ")[1:]:
        name = report.partition("\n")[0]
        verdict = re.search(r"\[ +(OK|SKIPPED|FAILED) +\]", report)
        yield f"{program}: {name}", verdicts.get(verdict[1] if verdict else "", Outcome.FAILED)


def junit_cases(report: str) -> Iterator[Case]:
    for case in ElementTree.fromstring(report).iter("testcase"):
        marks = {child.tag for child in case}
        outcome = Outcome.SKIPPED if "skipped" in marks else Outcome.PASSED
        if marks & {"failure", "error"}:
            outcome = Outcome.FAILED
        yield f"{case.get('classname')}: {case.get('name')}", outcome


def run(title: str, command: list[str], **variables: str) -> int:
    """Prints the output in one piece, since several commands run at a time."""
    done = subprocess.run(command, cwd=ROOT, env={**os.environ, **variables},
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    print(f"\n== {title}\n{done.stdout.decode(errors='replace')}", end="", flush=True)
    return done.returncode


def run_unit_tests(build: Path) -> list[Case]:
    log = build / "meson-logs" / "testlog.json"
    log.unlink(missing_ok=True)
    command = ["meson", "test", "-C", str(build), "--no-rebuild", "--print-errorlogs"]
    status = run(f"Unit tests in {build.name}", ["nice", *command], CMOCKA_MESSAGE_OUTPUT="STDOUT")
    cases = []
    for line in log.read_bytes().splitlines() if log.exists() else []:
        entry = json.loads(line)
        reported = list(cmocka_cases(entry["name"], entry["stdout"]))
        cases += with_exit_status(entry["name"], reported, entry["returncode"])
    return with_exit_status(f"unit tests in {build.name}", cases, status)


def run_pytest(build: Path, folder: str, *options: str) -> list[Case]:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "report.xml"
        command = [sys.executable, "-m", "pytest", "-q", "--tb=short", f"--junitxml={report}"]
        # The window tests take a still picture for an idle program, so nothing may starve them.
        if folder != "tests/window":
            command = ["nice", *command]
        status = run(f"{folder} in {build.name}", [*command, folder, *options],
                     PENTABLAST_BUILD=str(build))
        cases = list(junit_cases(report.read_text("utf-8"))) if report.exists() else []
    return with_exit_status(f"{folder} in {build.name}", cases, status)


def summarise(cases: Iterable[Case]) -> int:
    """Prints the failures and the total, and returns the exit status."""
    outcomes = dict(sorted(cases))
    print()
    for name, outcome in outcomes.items():
        if outcome == Outcome.FAILED:
            print(f"FAILED {name}")
    counts = Counter(outcomes.values())
    skipped = f", {counts[Outcome.SKIPPED]} skipped" if counts[Outcome.SKIPPED] else ""
    print(f"{counts[Outcome.PASSED]} passed, {counts[Outcome.FAILED]} failed{skipped}")
    return 1 if counts[Outcome.FAILED] else 0


def main(plain: Path, sanitized: Path) -> int:
    # The tests run in various folders.
    if shared := os.environ.get("PENTABLAST_SHARED"):
        os.environ["PENTABLAST_SHARED"] = os.path.abspath(shared)
    print("Running the tests. This takes about six minutes.", flush=True)
    # The window and browser tests mostly wait, so all the others run meanwhile.
    with ThreadPoolExecutor() as pool:
        windows = pool.submit(run_pytest, plain, "tests/window")
        browsers = pool.submit(run_pytest, plain, "tests/browser")
        return summarise([
            *run_unit_tests(plain),
            *run_unit_tests(sanitized),
            *run_pytest(plain, "tests/cli"),
            *run_pytest(sanitized, "tests/cli", "-m", "not tooling"),
            *run_pytest(plain, "tests/terminal"),
            *run_pytest(sanitized, "tests/terminal"),
            *browsers.result(),
            *windows.result(),
        ])


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()))
