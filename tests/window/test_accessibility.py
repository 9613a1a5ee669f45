"""What a screen reader gets from the real windows, over a session bus of the test's own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from programs import clean_environment
from session_bus import session_bus

CONTROLS = {"button", "push button", "toggle button", "menu item", "check menu item",
            "radio menu item", "list item", "table cell", "text", "entry"}


class Reader:
    def __init__(self, environment):
        self.process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("reader.py")], env=environment, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.ask("heard")

    def ask(self, request):
        print(request, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def hears(self, window, keys, *parts):
        known = len(self.ask("heard"))
        window.keys(*keys.split())
        window.wait_until(lambda: all(part in "\n".join(self.ask("heard")[known:])
                                      for part in parts), f"to hear {parts}")

    def finds_all_named(self, window, keys, landmark):
        """After the keys, once something's name starts with the landmark."""
        if keys:
            window.keys(*keys.split())

        def arrived():
            nodes = self.ask("tree")
            return nodes if any(node["name"].startswith(landmark) for node in nodes) else None

        nodes = window.wait_until(arrived, landmark)
        controls = [node for node in nodes if node["focusable"] or node["role"] in CONTROLS]
        assert controls
        # GTK 4.8 names a widget after its class if it has no name.
        assert [node for node in controls
                if not node["name"].strip() or node["name"].startswith(("Gtk", "Adw"))] == []


@pytest.fixture
def listen(launch, screen, home):
    """Starts a program, and gives it with its Reader."""
    with session_bus(home) as changes:
        reader = Reader(clean_environment(home, changes))
        programs = []

        def start(*args, env=None):
            programs.append(launch(*args, env={**changes, **(env or {})}))
            return programs[-1], reader

        yield start
        for program in programs:
            program.kill()
        reader.process.communicate()


def test_blast_names_its_controls_and_tells_of_cells_and_moves(listen, tmp_path):
    pack = tmp_path / "pack.blast"
    pack.write_text("bombs: 2\n.1.\n112\n")
    window, reader = listen("blast", env={"BLAST_LEVELS": str(pack)})
    reader.finds_all_named(window, "", "Start")
    reader.finds_all_named(window, "Down Return", "Level code")
    reader.hears(window, "Escape Return", "Empty, column 1, row 1.")
    reader.hears(window, "Right", "Red Heart, column 2, row 1. Group of 3 blocks")
    reader.hears(window, "Return", "Blocks removed: 3. Blocks on the map: 1. Bombs in hand: 1.")
    reader.hears(window, "Right Down Return", "Level 1 passed!")
    reader.finds_all_named(window, "", "Play Again")
    reader.finds_all_named(window, "l", "Level 1")
    reader.finds_all_named(window, "F1", "Things fall")


def test_pentamino_names_its_controls_and_tells_of_cells_and_moves(listen, tmp_path):
    (tmp_path / "bar.txt").write_text("#####\n")
    window, reader = listen("pentamino", "bar.txt")
    reader.hears(window, "Right", "Marked cell, column")
    reader.hears(window, "1", "Piece F does not fit the figure here.")
    reader.finds_all_named(window, "", "Turn Right")
    reader.hears(window, "Escape h", "Cells left: 0. Pieces on the field: I.", "Solved with help")
    reader.finds_all_named(window, "F2", "Rename the field")
    reader.finds_all_named(window, "Escape s", "Rectangle")
    reader.finds_all_named(window, "s g", "Ladder")
    reader.finds_all_named(window, "Escape ctrl+question", "Ctrl+O")


def test_the_editor_names_its_controls_and_tells_of_cells_and_edits(listen, tmp_path):
    (tmp_path / "pack.blast").write_text("bombs: 1\n1.\n")
    window, reader = listen("blast-editor", "pack.blast")
    reader.finds_all_named(window, "", "Violet Cross")
    reader.hears(window, "Right", "Empty, column 2, row 1.")
    reader.hears(window, "2 Return", "Blue Disc, column 2, row 1.", "Proved impossible")
    reader.finds_all_named(window, "F10", "Save As")


def test_the_chooser_names_its_controls(listen):
    window, reader = listen("pentablast")
    reader.finds_all_named(window, "", "Pentamino")
