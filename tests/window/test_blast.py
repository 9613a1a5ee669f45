"""Blast in its real window."""

import re

import pytest

CURSOR = 0xFFE600
RED_BLOCK = 0xE5493A
BLUE_BLOCK = 0x38A0F5

PACK = """\
title: By keys
bombs: 1
.1.
112
*=2

title: By mouse
bombs: 2
1122
1122

title: Third
bombs: 1
34

title: Fourth
bombs: 1
44

title: Fifth
bombs: 1
55
"""


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "five.blast"
    path.write_text(PACK)
    return path


@pytest.fixture
def blast(launch, pack):
    program = launch("blast", env={"BLAST_LEVELS": pack})
    program.settle()
    return program


def start(blast):
    blast.keys("Return")
    blast.wait_for_colour(CURSOR)


def results(blast):
    progress = blast.state("progress")
    return sorted(int(value) for key, value in progress.lines if key.startswith("best-"))


def wait_for_level(blast, number):
    blast.wait_until(lambda: blast.state().get("level") == str(number), f"level {number}")


def wait_for_position(blast, position):
    """A position is "bombs blasts row/row"."""
    blast.wait_until(lambda: blast.state().get("position") == position, position)


def win_first_level(blast):
    blast.keys("Right", "Return", "Left", "Down", "Down", "Return", "Right", "Right", "Return")
    blast.wait_until(lambda: results(blast) == [2], "the result")


def code_of(cli, pack, level):
    return re.search(r"\b\d{5}\b", cli("blast-cli", "show", pack, "--level", str(level)).out)[0]


def test_a_level_is_won_by_keyboard_and_the_next_by_mouse(blast):
    start(blast)
    win_first_level(blast)
    blast.keys("Return")
    wait_for_level(blast, 2)
    blast.settle()

    for colour in (BLUE_BLOCK, RED_BLOCK):
        box = blast.wait_for_colour(colour)
        blast.click(box.x + box.width * 3 // 4, box.y + box.height * 3 // 4)
    blast.wait_until(lambda: results(blast) == [2, 2], "the second result")


def test_the_keypad_moves_and_selects(blast):
    start(blast)
    blast.keys("KP_Right", "KP_Enter")
    wait_for_position(blast, "0 1 .../..2/*=2")


def test_a_code_starts_its_level_even_after_a_wrong_one(blast, cli, pack):
    blast.keys("Down", "Return")
    blast.settle()
    blast.keys(*"00000", "Return")
    blast.settle()
    blast.keys(*code_of(cli, pack, 5), "Return")
    wait_for_level(blast, 5)
    blast.wait_for_colour(CURSOR)


def test_a_killed_game_resumes_with_its_undo_list(blast):
    start(blast)
    blast.keys("Right", "Return", "Left", "Down", "Down", "Return")
    wait_for_position(blast, "1 1 .../..2/.=2")
    blast.restart()
    blast.settle()
    start(blast)
    blast.keys("ctrl+z")
    wait_for_position(blast, "0 1 .../..2/*=2")
    blast.keys("ctrl+z")
    wait_for_position(blast, "1 0 .1./112/*=2")


def test_enter_tries_again_after_a_loss(blast):
    start(blast)
    blast.keys("Down", "Down", "Return", "Return", "Right", "Up", "Return")
    wait_for_position(blast, "0 2 .../..2/.=2")
    blast.settle()
    blast.keys("Return")
    wait_for_position(blast, "1 0 .1./112/*=2")


def test_any_key_leaves_about_and_escape_goes_to_the_menu_and_then_quits(blast):
    blast.keys("Down", "Down", "Return")
    blast.settle()
    blast.keys("x")
    blast.settle()
    start(blast)
    blast.keys("Escape")
    blast.wait_until(lambda: not blast.screenshot().find(CURSOR), "the menu")
    blast.keys("Escape")
    assert blast.wait_for_exit() == 0


def test_the_picker_starts_a_level(blast):
    blast.keys("l")
    blast.settle()
    blast.keys("Right", "Return")
    wait_for_level(blast, 2)


def test_an_opened_pack_is_there_after_a_restart(launch, pack):
    blast = launch("blast")
    blast.keys("ctrl+o")
    blast.choose_file(pack)
    wait_for_position(blast, "1 0 .1./112/*=2")
    blast.restart()
    blast.settle()
    start(blast)
    win_first_level(blast)


def test_a_damaged_level_is_reported_and_skipped(launch, samples):
    blast = launch("blast", env={"BLAST_LEVELS": samples / "blast" / "error-6.lvl"})
    report = blast.settle()
    blast.keys("Return")
    assert blast.settle() != report
    start(blast)
    win_first_level(blast)
    blast.keys("Return")
    wait_for_level(blast, 3)
