"""Blast in its real window."""

import re
import resource
import signal

import pytest

from driver import DARK
from screen import wait_until

BOMB_RIM = 0xC3CCDE
CURSOR = 0xFFE600
HINT = 0x12C46B
MENU_FRAME = 0xE01B24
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


def send_in_one_burst(blast, *keys):
    """The program finds them all waiting, with no frame drawn in between."""
    blast.process.send_signal(signal.SIGSTOP)
    blast.keys(*keys)
    blast.process.send_signal(signal.SIGCONT)


def test_the_picker_takes_keys_before_it_is_drawn(blast):
    send_in_one_burst(blast, "l", "Right", "Right", "Return")
    wait_for_level(blast, 3)


def test_the_picker_opens_on_the_current_level_of_a_long_pack(launch, cli, tmp_path):
    pack = tmp_path / "long.blast"
    pack.write_text("bombs: 1\n11\n\n" * 900)
    blast = launch("blast", env={"BLAST_LEVELS": pack})
    blast.keys("c", *code_of(cli, pack, 800), "Return")
    wait_for_level(blast, 800)
    send_in_one_burst(blast, "l", "Right", "Return")
    wait_for_level(blast, 801)


def test_with_num_lock_the_keypad_types_a_code_and_does_not_move(blast, cli, pack):
    key_codes = dict(zip("0123456789", "90 87 88 89 83 84 85 79 80 81".split()))
    blast.keys("c", "Num_Lock")
    try:
        blast.keys(*(key_codes[digit] for digit in code_of(cli, pack, 3)), "KP_Enter")
        wait_for_level(blast, 3)
        blast.keys(key_codes["6"], "KP_Enter")
        wait_for_position(blast, "0 1 .4")
    finally:
        blast.keys("Num_Lock")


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


def test_a_resting_mouse_does_not_take_the_cursor_from_the_keys(blast):
    start(blast)
    blast.move(*blast.settle().find(CURSOR).centre)
    for key in ("Down", "Down", "Return"):
        blast.keys(key)
        blast.settle()
    wait_for_position(blast, "2 0 .1./.12/1=2")


def test_a_double_click_on_start_makes_no_move(launch, tmp_path):
    pack = tmp_path / "wall.blast"
    pack.write_text("bombs: 2\n" + "111111111\n" * 8 + "222222222\n")
    blast = launch("blast", env={"BLAST_LEVELS": pack})
    blast.move(*blast.settle().find(MENU_FRAME).centre)
    blast.screen.xdotool("click", "--repeat", 2, "--delay", 250, 1)
    blast.wait_for_colour(CURSOR)
    blast.keys("Next", "Return")
    wait_for_position(blast, "1 1 ........." + "/111111111" * 8)


def test_following_hints_wins_with_help(blast):
    start(blast)
    for position in ("0 1 .../..2/*=2", "1 1 .../..2/.=2", "0 2 .../.../.=."):
        blast.keys("h")
        blast.wait_for_colour(HINT)
        blast.keys("h", "Return")
        wait_for_position(blast, position)
    blast.wait_until(lambda: "shown-" in str(blast.state("progress").lines), "the pass")
    assert results(blast) == []


def test_a_lost_game_goes_back_and_its_solution_plays_itself(blast):
    start(blast)
    blast.keys("w", "Down", "Down", "Return")
    wait_for_position(blast, "2 0 .1./.12/1=2")
    blast.settle()
    blast.keys("b")
    wait_for_position(blast, "1 0 .1./112/*=2")
    blast.keys("shift+h")
    wait_for_position(blast, "0 2 .../.../.=.")
    assert results(blast) == []


def test_a_limit_on_file_size_is_survived_and_reported_on_closing(blast):
    start(blast)
    # Too little for the stored game, and enough for the message.
    resource.prlimit(blast.process.pid, resource.RLIMIT_FSIZE, (400, 400))
    blast.keys("Down", "Down", *["Return", "r"] * 15)
    blast.settle()
    blast.keys("ctrl+q")
    assert blast.wait_for_exit() == 0
    assert re.fullmatch(r"blast: The game could not be stored in .*blast-session-1: .+\n",
                        blast.take_errors())


def test_a_new_puzzle_is_made_and_survives_a_crash(launch):
    blast = launch("blast")
    blast.settle()
    blast.keys("n")
    blast.settle()
    blast.keys("1", "Return")
    blast.wait_until(lambda: blast.state().get("playing") == "new-puzzle", "the puzzle")
    puzzle = blast.state().get("new-puzzle")
    assert puzzle.startswith("1 title: ")
    untouched = blast.state().get("position")

    blast.restart()
    blast.settle()
    start(blast)
    blast.keys("End", "Next", "Return")
    blast.wait_until(lambda: blast.state().get("position") != untouched, "a move")
    assert blast.state().get("new-puzzle") == puzzle
    assert blast.state().get("playing") == "new-puzzle"


def test_the_daily_puzzle_is_the_one_that_its_date_seeds(blast, cli):
    blast.keys("d")
    blast.wait_until(lambda: blast.state().get("playing") == "daily-puzzle", "the puzzle")
    date = blast.state().get("daily-puzzle").split()[0]
    level = cli("blast-cli", "generate", "--seed", date, "--difficulty", "6", "--json").json[0]
    wait_for_position(blast, f"{level['bombs']} 0 {'/'.join(level['rows'])}")


def test_a_toast_shows_over_the_picker_and_goes_at_the_next_key(blast):
    def toast():
        picture = blast.screenshot()
        return any(max(picture.pixel(x, picture.height - 30)) < 80 for x in (400, 500))

    blast.keys("l")
    blast.settle()
    assert not toast()
    blast.keys("End", "Return")
    blast.wait_until(toast)
    blast.keys("Left")
    wait_until(lambda: not toast(), "the toast to go before its time", timeout=4)


def test_small_bombs_have_a_pale_rim_on_the_dark_field(launch, tmp_path):
    path = tmp_path / "wide.blast"
    path.write_text("bombs: 1\n1" + "*" * 36 + "\n")
    blast = launch("blast", env={"BLAST_LEVELS": path, **DARK})
    start(blast)
    assert len(blast.settle().points(BOMB_RIM, 4)) > 36 * 30


def test_a_refusal_takes_the_names_room_in_a_narrow_window(blast):
    def red_at_the_left():
        picture = blast.screenshot()
        rows = range(picture.height - 30, picture.height)
        pixels = (picture.pixel(x, y) for x in range(90) for y in rows)
        return any(red > green + 100 for red, green, _ in pixels)

    start(blast)
    blast.resize(360, 480)
    assert not red_at_the_left()
    blast.keys("Home", "Prior", "Return")
    blast.wait_until(red_at_the_left)
