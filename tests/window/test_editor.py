"""blast-editor in its real window."""

import os
import re
import signal

import pytest

from screen import Box

RED_BLOCK = 0xE5493A
BLUE_BLOCK = 0x38A0F5
CURSOR = 0xFFE600
PACK = b"\x01\x03\x01\x01\x00\x02"


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "BLAST.LVL"
    path.write_bytes(PACK)
    return path


@pytest.fixture
def editor(launch, pack):
    program = launch("blast-editor", pack)
    program.settle()
    return program


def on_map(editor, colour):
    """The middle of what has that colour, away from the list, the palette and the panel."""
    return editor.wait_for_colour(colour, 8, Box(260, 130, 660, 430)).centre


def test_a_drag_and_keys_draw_and_save_the_classic_bytes(editor, pack):
    ends = on_map(editor, RED_BLOCK), on_map(editor, BLUE_BLOCK)
    editor.keys("4")
    editor.drag(*ends)
    editor.keys("6", "Return", "plus", "ctrl+s")
    editor.wait_until(lambda: pack.read_bytes() == b"\x02\x03\x01\x04\x04\x06")


def test_unsaved_work_outlives_kill_9(editor, pack):
    editor.keys("3", "Return")
    editor.wait_until(lambda: "unsaved" in editor.state())
    editor.restart()
    editor.wait_for_title("• BLAST.LVL")
    assert pack.read_bytes() == PACK
    editor.keys("ctrl+s")
    editor.wait_until(lambda: pack.read_bytes() == b"\x01\x03\x01\x03\x00\x02")


def test_closing_asks_before_it_drops_changes(editor, pack):
    editor.keys("3", "Return")
    editor.click(editor.box.width - 28, 28)
    editor.settle()
    editor.keys("Escape", "n")
    editor.wait_for_title("Level 2 of 2")
    editor.keys("ctrl+q", "Right", "Return")
    assert editor.wait_for_exit() == 0
    assert pack.read_bytes() == PACK and "unsaved" not in editor.state()


def test_levels_go_through_the_system_clipboard(editor, screen):
    editor.keys("ctrl+a", "ctrl+c")
    editor.wait_until(lambda: screen.clipboard().strip() == "1.2")
    screen.copy("title: Привет\nbombs: 1\n55\n")
    editor.keys("ctrl+v")
    editor.wait_for_title("Level 2 of 2")


def test_one_key_starts_a_play_test_and_one_returns(editor):
    editor.keys("t")
    editor.wait_for_colour(CURSOR)
    editor.keys("Return", "Escape")
    editor.wait_until(lambda: not editor.screenshot().find(CURSOR))
    on_map(editor, RED_BLOCK)


def test_the_list_follows_to_the_end_of_a_full_pack_and_takes_clicks(launch, pack):
    pack.write_bytes(PACK * 10000)
    editor = launch("blast-editor", pack)
    editor.keys("ctrl+End")
    editor.wait_for_title("Level 10000 of 10000")
    editor.settle()
    editor.click(150, 300)
    editor.wait_for_title("Level 999")


def test_the_game_opens_its_pack_in_the_editor(launch, pack, screen):
    blast = launch("blast", env={"BLAST_LEVELS": pack})
    blast.keys("ctrl+e")
    window = blast.wait_until(
        lambda: screen.xdotool("search", "--name", "BLAST.LVL .* Level 1 of 1", check=False))
    os.kill(int(screen.xdotool("getwindowpid", window)), signal.SIGKILL)


def test_generate_takes_a_typed_size_and_difficulty(editor):
    for key, answer in ("z", "6x5"), ("g", "3"):
        editor.keys(key)
        editor.settle()
        editor.type(answer)
        editor.keys("Return")
    editor.wait_for_title("Level 2 of 2")
    editor.wait_until(lambda: editor.state("settings").get("difficulty") == "3")


def test_toasts_may_follow_each_other_at_once_and_under_another_page(editor):
    for _ in range(20):
        editor.keys("ctrl+c", "ctrl+c", "ctrl+c", "F1")
        editor.wait_for_title("How to Make Levels")
        editor.keys("Escape")
        editor.wait_for_title("Level 1 of 1")


def test_a_dialog_gets_the_palettes_room_in_a_low_window(launch):
    def blue_in_the_palette():
        picture = editor.screenshot()
        return picture.find(0x38A0F5, within=(0, 0, picture.width, 130))

    editor = launch("blast-editor")
    editor.resize(360, 480)
    assert blue_in_the_palette()
    editor.keys("F2")
    editor.wait_until(lambda: not blue_in_the_palette())
    editor.keys("Escape")
    editor.wait_until(blue_in_the_palette)


def test_a_pasted_link_becomes_a_level(editor, screen):
    screen.copy("pentablast:blast/101060cc1r06yr3m0zg9g6w4jmhyc12g")
    editor.keys("ctrl+v")
    editor.wait_for_title("Level 2 of 2")


def test_a_level_is_dragged_in_the_list_and_deleted_from_its_menu(launch, tmp_path):
    path = tmp_path / "three.blast"
    path.write_text("bombs: 1\n1\n\nbombs: 1\n22\n\nbombs: 1\n333\n")
    editor = launch("blast-editor", path)
    editor.settle()
    rows = [(120, 88 + 64 * row) for row in range(3)]
    editor.move(*rows[0])
    editor.press()
    # GTK starts a drag only once the button has been down for a moment, and then needs motion.
    for place in (rows[1], rows[2], (130, rows[2][1])):
        editor.settle()
        editor.move(*place)
    editor.settle()
    editor.release()
    editor.wait_for_title("• three.blast – Level 3 of 3")
    editor.click(*rows[0], button=3)
    editor.wait_for_title("Level 1 of 3")
    editor.settle()
    editor.keys("Up", "Return")
    editor.wait_for_title("Level 1 of 2")
    editor.keys("ctrl+s")
    editor.wait_until(lambda: re.findall(r"^\d+$", path.read_text(), re.M) == ["333", "1"])
