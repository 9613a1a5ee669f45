import pytest

from driver import Program
from programs import finish_the_course
from screen import Screen


@pytest.fixture(scope="session")
def screen():
    server = Screen()
    yield server
    server.close()


@pytest.fixture
def state_folder(home):
    """Where the programs of this test keep their state."""
    folder = home / "state" / "pentablast"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture
def launch(screen, home, tmp_path):
    """Starts a program, by default in tmp_path: launch("blast", env={"BLAST_LEVELS": path})

    The programs of one test share a state folder. A crash, or anything on standard error, fails it.
    """
    programs = []

    def start(name, *args, cwd=None, env=None, new_player=False):
        if name == "pentamino" and not new_player:
            finish_the_course(home)
        program = Program(screen, home, name, args, cwd or tmp_path, env)
        programs.append(program)
        program.start()
        return program

    yield start
    for program in programs:
        program.kill()
    screen.xdotool("mouseup", 1, "mouseup", 3)
    for program in programs:
        with program.log:
            assert program.errors == ""
        assert program.process.returncode in (0, -9)
