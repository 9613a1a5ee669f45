import shutil
import tempfile
from pathlib import Path

import pytest

from programs import clean_environment, find_program, finish_the_course
from tmux_pane import Pane


@pytest.fixture
def pane(home, tmp_path):
    """A shell at 80x24 in a tmux server of this test's own, with both command lines on its path."""
    finish_the_course(home)
    # A socket's path must be short.
    folder = Path(tempfile.mkdtemp())
    environment = clean_environment(home, {"PS1": "$ "})
    environment["PATH"] = f"{find_program('blast-cli').parent}:{environment['PATH']}"
    started = Pane(folder / "socket", tmp_path, environment)
    yield started
    started.close()
    shutil.rmtree(folder)
