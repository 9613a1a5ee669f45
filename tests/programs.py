"""Finding and running the built programs, cut off from the settings of whoever runs the tests."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("PENTABLAST_BUILD", "build")
SANITIZER_REPORT = re.compile(r"(Address|Leak|UndefinedBehavior|Thread)Sanitizer|runtime error:")
# Only ever reached by a failing test, so it can be long enough for a busy machine.
PATIENCE = 60
# With this progress a new game of Pentamino is the 6x10, which most tests of the front ends play.
COURSE_FINISHED = ROOT / "tests" / "data" / "state" / "pentamino-course-finished"


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        """The objects on standard output, one for each line."""
        return [json.loads(line) for line in self.out.split("\n") if line]


def find_program(name):
    """The program of that name in a build folder or an installed prefix. A Path is kept."""
    if isinstance(name, Path):
        return name
    for path in [*BUILD.glob(f"src/*/{name}"), BUILD / "bin" / name, BUILD / "games" / name]:
        if path.is_file():
            return path
    raise FileNotFoundError(f"{name} is not built in {BUILD}; ./check builds it")


def finish_the_course(home):
    """Gives the player that progress, unless they have some."""
    progress = home / "state" / "pentablast" / "pentamino-progress"
    if not progress.exists():
        progress.parent.mkdir(parents=True, exist_ok=True)
        progress.write_bytes(COURSE_FINISHED.read_bytes())


def clean_environment(home, changes=None):
    """A change to None removes that variable."""
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": home,
        "XDG_STATE_HOME": home / "state",
        "LANG": "C.UTF-8",
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        **(changes or {}),
    }
    return {name: str(value) for name, value in environment.items() if value is not None}


def run(command, stdin, cwd, environment):
    """Output must be UTF-8. A crash or a sanitizer's report fails the test."""
    done = subprocess.run(
        [word if isinstance(word, bytes) else str(word) for word in command],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        cwd=cwd,
        env=environment,
        capture_output=True,
        timeout=PATIENCE,
    )
    report = done.stderr.decode(errors="replace")
    assert not SANITIZER_REPORT.search(report), report
    assert done.returncode >= 0, f"killed by signal {-done.returncode}\n{report}"
    return Result(done.returncode, done.stdout.decode(), done.stderr.decode())
