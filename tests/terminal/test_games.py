"""Playing both games in a terminal."""

import re

import pytest

SMALL_FIGURE = "pieces: PUV\n#####\n#####\n#####\n"


def start_blast(pane, prefix=""):
    pane.play(f"{prefix} blast-cli play")
    pane.press("Enter")
    pane.see("Level 1", "Blasts 0")


def test_a_level_is_won_by_keys_and_mouse_and_the_next_start_goes_on(pane):
    start_blast(pane, "NO_COLOR=1")
    pane.press("Down", "Down", "Enter")
    pane.see("Blasts 1")
    pane.press("u")
    pane.see("Blasts 0")
    pane.press("y")
    pane.see("Blasts 1")
    pane.click(pane.find("222"))
    pane.see("Blasts 2")
    pane.click(pane.find("333"))
    pane.see("Level 1 passed!")
    pane.click(pane.find("Next Level"))
    pane.see("Level 2")
    pane.press("q")
    pane.see_restored()
    pane.play("blast-cli play")
    pane.press("l")
    pane.see("Passed in 3 blasts")


def test_a_hint_is_marked_and_a_solution_plays_itself(pane):
    start_blast(pane)
    pane.click(pane.find("H Hint"))
    pane.see("Hint 1 of 2")
    pane.press("h")
    pane.see("(", ")")
    pane.press("H")
    pane.see("passed with help")


def test_a_wrong_code_is_refused_and_a_right_one_is_entered(pane, cli):
    code = cli("blast-cli", "show", "@campaign", "--level", "7", "--json").json[0]["code"]
    start_blast(pane)
    pane.press("c")
    pane.enter("1x2")
    pane.see("A code has five digits.")
    pane.enter(str(code))
    pane.see("Level 7", f"Code {code}")


def test_the_largest_map_fits_and_scrolls_in_a_smaller_terminal(pane, tmp_path):
    rows = ["4" + "1" * 36] + ["1" * 37] * 17 + ["1" * 36 + "5"]
    (tmp_path / "big.blast").write_text("bombs: 9\n" + "\n".join(rows) + "\n")
    pane.play("NO_COLOR=1 blast-cli play big.blast")
    pane.see("[4]", "1 5")
    pane.resize(40, 14)
    pane.see_no("1 5")
    pane.press("End", "NPage")
    pane.see("[5]")
    pane.see_no("4 1")


def test_a_figure_is_filled_by_hints_saved_and_opened(pane, cli, tmp_path):
    (tmp_path / "small.txt").write_text(SMALL_FIGURE)
    pane.play("pentamino-cli play small.txt")
    pane.press("h", "h", "h")
    pane.see("Solved with help", "Left 0")
    pane.press("M-s")
    pane.see("Save the Game")
    pane.enter("done.pmn")
    pane.see("list of pieces", "Save as Text")
    pane.press("Right", "Enter")
    pane.see("Saved “done.pmn”")
    assert "#" not in cli("pentamino-cli", "show", "done.pmn").out
    pane.press("C-r")
    pane.see("Left 15")
    pane.press("C-o")
    pane.type("do\t")
    pane.see("File done.pmn")
    pane.press("Enter")
    pane.see("Left 0")


def test_a_file_is_replaced_only_when_the_player_says_so(pane, tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text("precious")
    pane.play("pentamino-cli play")
    pane.press("C-s")
    pane.enter("kept.txt")
    pane.see("Replace the file?")
    pane.press("Enter")
    pane.see("Save the Game")
    assert kept.read_text() == "precious"
    pane.press("Enter", "Tab", "Enter")
    pane.see("Saved")
    assert "##########" in kept.read_text()


def test_a_piece_is_dragged_turned_and_undone(pane):
    pane.play("NO_COLOR=1 pentamino-cli play")
    left, top = pane.find("####")
    pane.drag(pane.find("IIII"), (left + 16, top + 4))
    pane.see("Left 55", "##" + "I" * 20 + "##")
    pane.click(pane.find("R Turn Right"))
    pane.see("##IIII##")
    pane.press("u", "u")
    pane.see("Left 60")


def test_letter_keys_work_in_a_cyrillic_layout(pane):
    pane.play("pentamino-cli play")
    pane.type("т\r")
    pane.see("Pieces 1/12")
    pane.type("г")
    pane.see("Pieces 0/12")
    pane.type("Р")
    pane.see("Solved with help")


def test_the_whole_field_scrolls_to_each_corner_while_drawing(pane):
    pane.play("pentamino-cli play")
    pane.press("s", *["Up", "Left"] * 27, "Space")
    pane.see("1,1 ·", "╭", "Marked 61")
    pane.press(*["Down", "Right"] * 27, "S-Left")
    pane.see("26,24 ·", "╯", "Marked 63")
    pane.see_no("╭")


def test_the_gallery_is_searched_and_a_figure_chosen(pane):
    pane.play("pentamino-cli play")
    pane.press("C-n")
    pane.type("Ladder 2-4")
    pane.see("› Ladder 2-4")
    pane.press("Enter")
    pane.see("Pieces 0/4")


@pytest.mark.parametrize("key", ["m", "F10"])
def test_the_menu_leads_to_the_help(pane, key):
    pane.play("pentamino-cli play")
    pane.press(key, "End")
    pane.click(pane.find("How to Play"))
    pane.see("Fill the Figure", "The field has 27 by 24 squares")


def test_a_submenu_opens_in_the_menus_place_and_leads_back(pane):
    pane.play("pentamino-cli play")
    pane.press("m")
    pane.see("Settings and Backup")
    pane.click(pane.find("Settings and Backup"))
    pane.see("‹ Settings and Backup", "Dark Style")
    pane.press("Left", "Up", "Up", "Right")
    pane.see("‹ When You Are Stuck", "Browse the Solutions")


@pytest.mark.parametrize("program", ["blast-cli", "pentamino-cli"])
def test_only_keys_that_a_terminal_can_send_are_listed(pane, program):
    pane.resize(80, 120)
    pane.play(f"{program} play")
    pane.type("?")
    pane.see("Suspend")
    games_keys = pane.screen().partition("Terminal")[0]
    assert re.search(r"^ +U\b.* Undo$", games_keys, re.M)
    assert not re.search(r"Ctrl\+(Shift|\?|Z|C)", games_keys)


@pytest.mark.parametrize("name", ["session-1", "progress"])
def test_play_fails_if_it_could_not_store_the_game_or_its_results(pane, home, tmp_path, name):
    (tmp_path / "one.blast").write_text("bombs: 1\n1\n")
    state = home / "state" / "pentablast"
    (state / f"blast-{name}").symlink_to("gone/file")
    pane.play("blast-cli play one.blast")
    pane.see("could not be stored")
    pane.press("Enter", "Enter")
    pane.see("Level 1 passed!")
    pane.press("C-q")
    pane.see_restored()
    pane.enter('echo "status $?"')
    pane.see("status 2", f"blast-{name}")


@pytest.mark.parametrize("term", ["tmux-256color", "xterm-256color"])
def test_the_keypad_works_in_application_mode(pane, term):
    pane.play(f"TERM={term} blast-cli play")
    pane.press("Down", "KPEnter")
    pane.see("Level code")
    pane.press("KP9", "KP0", "KP5", "KP1")
    pane.see("9051")


def test_blocks_have_the_marks_that_they_have_in_the_window(pane, tmp_path):
    (tmp_path / "five.blast").write_text("bombs: 9\n12345\n")
    pane.play("BLAST_LEVELS=five.blast blast-cli play")
    pane.press("Enter")
    pane.see("Blasts 0")
    assert re.search("♥.*●.*★.*▲.*✚", pane.screen())


def test_a_printed_map_has_the_colours_that_it_has_in_the_window(pane, tmp_path):
    (tmp_path / "five.blast").write_text("bombs: 9\n12345\n")
    pane.enter("blast-cli show five.blast")
    pane.see("| 1 2 3 4 5")
    red, green, yellow, blue, violet = "12345"
    assert re.findall(r"\b10(\d)m", pane.screen("-e")) == [red, blue, yellow, green, violet]


def test_a_kept_figure_is_removed_through_its_menu(pane):
    pane.play("pentamino-cli play")
    pane.see("Rectangle 6x10")
    pane.press("C-k", "g")
    pane.click(pane.find("My Figures  Unfinished"))
    pane.see("Empty field")
    pane.press("Down")
    pane.click(pane.find("F2 More"))
    pane.see("Removing cannot be undone")
    pane.press("Escape")
    pane.see("F2 More")
    pane.press("F2")
    pane.click(pane.find("Remove "))
    pane.see("keeps a figure here")


def test_a_link_is_played_and_shared_again(pane):
    link = "pentablast:blast/101060cc1r06yr3m0zg9g6w4jmhyc12g"
    pane.tmux("set", "-s", "set-clipboard", "on")
    pane.play(f"blast-cli play {link}")
    pane.see("Shared Level")
    pane.press("F10")
    pane.click(pane.find("Sharing"))
    pane.click(pane.find("Share…"))
    pane.see("printed when you quit")
    assert pane.tmux("show-buffer").strip() == link
    pane.press("C-q")
    pane.see(f"\n{link}")


@pytest.mark.parametrize("setting", ["", "NO_COLOR=1"])
def test_the_calendar_has_its_months_and_days_on_its_squares(pane, setting):
    pane.play(f"{setting} pentamino-cli play @calendar-2028-02-29")
    pane.see("Calendar 2028-02-29", "Cover all but the month and the day")
    assert re.search(r"Ja *Fe *Mr *Ap *My *Jn", pane.screen())
    assert re.search(r"22 *23 *24 *25 *26 *27 *28", pane.screen())
