"""Pentamino in its real window. Pieces and the figure are found on screen by their colours."""

import signal
import struct

import pytest

from driver import RIGHT, WHEEL_DOWN
from screen import Box

FIGURE = 0x4F535C
CROSS = 0xD01B24
COLOURS = {"I": 0x4F8FF7, "U": 0xF9D548, "X": 0xE060C0}
SHAPES = "FILNPTUVWXYZ"


class Figure:
    """Where the cells of an uncovered figure are, counted from 1."""

    def __init__(self, game, columns):
        game.wait_for_colour(FIGURE)
        self.box = game.settle().find(FIGURE)
        self.cell = self.box.width / columns

    def at(self, x, y):
        return self.box.x + (x - 0.5) * self.cell, self.box.y + (y - 0.5) * self.cell


def in_tray(game, letter, across=0.5, down=0.5):
    """A place in the box around that piece."""
    box = game.settle().find(COLOURS[letter])
    return box.x + box.width * across, box.y + box.height * down


def moves(game):
    return game.state().all("move")


def wait_for_moves(game, count):
    game.wait_until(lambda: len(moves(game)) == count, f"{count} stored moves")


def save_as(game, path):
    game.keys("ctrl+shift+s")
    game.choose_file(path)


def grid_of(saved):
    """The rows of a .pmn file that hold anything, cropped."""
    marks = {0: " ", 255: "#", **dict(enumerate(SHAPES, 1))}
    rows = ["".join(marks[cell] for cell in saved[y * 27:y * 27 + 27]) for y in range(24)]
    return [row.strip() for row in rows if row.strip()]


def piece_of(saved, letter):
    """Its cells and its status."""
    *numbers, _, status = struct.unpack_from("<10h2B", saved, 648 + 22 * SHAPES.index(letter))
    return set(zip(numbers[::2], numbers[1::2])), status


@pytest.fixture
def small(launch, tmp_path):
    (tmp_path / "small.txt").write_text("name: Small\n\n###..\n####.\n###..\n#####\n")
    return launch("pentamino", "small.txt")


def test_a_figure_is_filled_by_dragging_and_saved(small, tmp_path):
    figure = Figure(small, 5)
    small.drag(in_tray(small, "X"), figure.at(3, 2))
    small.drag(in_tray(small, "I"), figure.at(3, 4))
    # The U is held by the middle of its base, and turned in mid-air.
    small.move(*in_tray(small, "U", down=0.8))
    small.press()
    small.move(*figure.at(1, 2))
    small.click(*figure.at(1, 2), WHEEL_DOWN)
    small.release()
    wait_for_moves(small, 3)

    save_as(small, tmp_path / "solved")
    small.wait_until((tmp_path / "solved.pmn").exists)
    saved = (tmp_path / "solved.pmn").read_bytes()
    assert len(saved) == 934
    assert grid_of(saved) == ["UUX", "UXXX", "UUX", "IIIII"]
    for letter in "UXI":
        number = SHAPES.index(letter) + 1
        cells = {(at % 27 + 1, at // 27 + 1) for at in range(648) if saved[at] == number}
        assert piece_of(saved, letter) == (cells, 2)
    assert piece_of(saved, "F") == ({(0, 0)}, 1)
    assert saved[912:] == b"\0\0" + b"Small".ljust(20)


def test_a_figure_is_filled_by_keyboard_and_enter_then_offers_another(small, tmp_path):
    Figure(small, 5)
    small.keys("0", "Up", "Return", "7", "r", "Left", "Left", "Return")
    small.keys("2", "Down", "Down", "Right", "Return", "ctrl+s")
    small.wait_until(lambda: "UUX..\nUXXX.\nUUX..\nIIIII" in (tmp_path / "small.txt").read_text())
    small.keys("Return")
    small.wait_for_title("New Figure")


def test_a_piece_is_clicked_flipped_and_placed_by_a_click(small, tmp_path):
    figure = Figure(small, 5)
    base = in_tray(small, "U", down=0.8)
    small.click(*base)
    small.click(*figure.at(2, 2))
    wait_for_moves(small, 1)
    small.keys("Escape")
    small.wheel(*figure.at(2, 2), 1)
    small.click(*figure.at(2, 2), RIGHT)
    wait_for_moves(small, 3)
    small.keys("ctrl+s")
    small.wait_until(lambda: "UU#..\n#U##.\nUU#.." in (tmp_path / "small.txt").read_text())


def test_a_figure_is_painted_renamed_and_saved(launch, tmp_path):
    game = launch("pentamino")
    Figure(game, 10)
    game.keys("s")
    wait_for_moves(game, 1)
    figure = Figure(game, 10)
    game.keys("ctrl+Delete")
    game.drag(figure.at(1, 1), figure.at(9, 1))
    game.drag(figure.at(9, 3), figure.at(9, 1))
    game.drag(figure.at(1, 1), figure.at(4, 1))
    game.keys("F2")
    game.settle()
    game.type("Крючок")
    game.settle()
    game.keys("Return")
    wait_for_moves(game, 5)
    save_as(game, tmp_path / "hook.pmn")
    game.wait_until((tmp_path / "hook.pmn").exists)
    saved = (tmp_path / "hook.pmn").read_bytes()
    assert grid_of(saved) == ["#####", "#", "#"]
    assert saved[912:] == b"\xff\xff" + "Крючок".encode("cp1251").ljust(20)


def test_a_stroke_within_one_frame_keeps_its_corner(launch, tmp_path):
    game = launch("pentamino")
    Figure(game, 10)
    game.keys("s")
    wait_for_moves(game, 1)
    figure = Figure(game, 10)
    game.keys("ctrl+Delete")
    game.settle()
    game.process.send_signal(signal.SIGSTOP)
    game.drag(figure.at(5, 1), figure.at(1, 1), figure.at(1, 3))
    game.process.send_signal(signal.SIGCONT)
    wait_for_moves(game, 2)
    save_as(game, tmp_path / "corner.pmn")
    game.wait_until((tmp_path / "corner.pmn").exists)
    assert grid_of((tmp_path / "corner.pmn").read_bytes()) == ["#####", "#", "#"]


def test_a_killed_game_resumes_with_its_undo_list(launch):
    game = launch("pentamino")
    figure = Figure(game, 10)
    game.drag(in_tray(game, "X"), figure.at(2, 2))
    wait_for_moves(game, 1)
    game.restart()
    game.wait_for_colour(COLOURS["X"], within=figure.box)
    game.keys("ctrl+z")
    game.wait_until(lambda: not game.screenshot().find(COLOURS["X"], within=figure.box))


def toast_after_saving_as(game, path):
    """The part of the window that the toast darkens, in the light style."""
    before = game.settle()
    save_as(game, path)
    game.wait_for_title(path.name)
    after = game.settle()
    places = [(x, y) for y in range(60, after.height, 2) for x in range(0, after.width, 2)
              if max(after.pixel(x, y)) < 90 and min(before.pixel(x, y)) > 200]
    xs, ys = zip(*places)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def test_a_short_toast_takes_one_line(launch, tmp_path):
    game = launch("pentamino")
    toast = toast_after_saving_as(game, tmp_path / "a.pmn")
    clear_of_corners = Box(toast.x + 24, toast.y + 3, toast.width - 48, toast.height - 6)
    text = game.screenshot().find(0xFFFFFF, tolerance=40, within=clear_of_corners)
    assert text.height < 22


def test_a_long_toast_wraps_inside_a_narrow_window(launch, tmp_path):
    game = launch("pentamino")
    game.resize(450, 700)
    toast = toast_after_saving_as(game, tmp_path / ("many words " * 9 + ".pmn"))
    assert toast.height > 60  # two lines, which cannot hold it all, take 52


def test_hint_places_a_piece_and_solve_finishes_the_figure(small, tmp_path):
    Figure(small, 5)
    small.keys("h")
    wait_for_moves(small, 1)
    small.keys("shift+h")
    small.wait_until(lambda: small.state().get("history") == "4 3", "the solution as one step")
    small.keys("ctrl+s")
    small.wait_until(lambda: "#" not in (tmp_path / "small.txt").read_text())
    assert small.state().all("aided") == ["1"]


def test_hint_and_the_count_show_what_is_wrong(launch, tmp_path):
    (tmp_path / "stuck.txt").write_text("#X###\nXXX##\n#X###\n")
    game = launch("pentamino", "stuck.txt")
    assert not game.settle().find(CROSS)
    game.keys("c")
    game.wait_for_colour(CROSS)
    game.keys("c")
    game.wait_until(lambda: not game.screenshot().find(CROSS))
    game.keys("h")
    game.wait_for_colour(CROSS)
