import os
import signal
import subprocess
from pathlib import Path

import pytest

from languages import LOCALES, Language
from programs import ROOT, clean_environment, find_program, run


@pytest.fixture
def home(tmp_path_factory):
    """This test's HOME. It is apart from tmp_path, which stays empty for the test's own files."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def cli(home, tmp_path):
    """Runs a program, by default in tmp_path: cli("blast-cli", "show", "@campaign").out"""

    def run_program(program, *args, stdin=b"", cwd=None, env=None):
        command = [find_program(program), *args]
        return run(command, stdin, cwd or tmp_path, clean_environment(home, env))

    return run_program


@pytest.fixture
def start(home, tmp_path):
    """Starts a program whose output waits in a pipe until the test reads it."""
    def popen(program, *args, stderr=subprocess.PIPE):
        return subprocess.Popen(
            [find_program(program), *args], cwd=tmp_path, env=clean_environment(home),
            stdout=subprocess.PIPE, stderr=stderr, bufsize=0,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    return popen


@pytest.fixture(scope="session")
def samples():
    return ROOT / "tests" / "data" / "samples"


@pytest.fixture(scope="session")
def shared():
    """Reference files that are not ours to distribute."""
    folder = os.environ.get("PENTABLAST_SHARED")
    if not folder:
        pytest.skip("PENTABLAST_SHARED does not name a folder of reference files")
    return Path(folder).resolve(strict=True)


@pytest.fixture(scope="session")
def languages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    return {code: Language(code, folder) for code in LOCALES}


@pytest.fixture(params=LOCALES)
def language(request, languages):
    """Runs the test in each translation: cli(..., env=language.environment)"""
    return languages[request.param]
