"""Playing with a finger on a phone of 390 by 720. Each event carries a person's timing."""

import pytest

from test_blast_page import BLUE, HINT, PURPLE, RED, YELLOW
from test_pentamino_page import FIGURE, I_PIECE, SMALL, U_PIECE, X_PIECE

CURSOR = 0xFFE600
# 37 by 19, with a purple block in one corner and a red one in the other.
LARGEST = "bombs: 9\n" + "\n".join(["." * 37] * 18 + ["1" + "." * 35 + "5"]) + "\n"


@pytest.fixture
def tall(new_tab):
    return new_tab("tall")


def overlap(a, b):
    return (min(a.x + a.width, b.x + b.width) > max(a.x, b.x) and
            min(a.y + a.height, b.y + b.height) > max(a.y, b.y))


def test_the_field_holds_still_while_a_figure_is_drawn(tall):
    tall.visit("pentamino").finger("Draw")
    figure = tall.find(FIGURE)
    stage = tall.box("#stage")
    tall.finger("Clear the Field")
    rows = [[figure.at((x + 0.5) / 10, (y + 0.5) / 6) for x in (0, 3, 6, 9)] for y in range(6)]
    for count, row in enumerate(rows, 1):
        tall.drag(*row)
        tall.wait_for_stat("Marked", 10 * count)
    tall.wait_for("9356 ways", "#note")
    assert (tall.find(FIGURE), tall.box("#stage")) == (figure, stage)

    tall.double_tap(rows[0][0])
    tall.wait_for_stat("Marked", 59)
    tall.finger("Clear the Field")
    tall.finger("Rectangle")
    tall.drag(rows[0][0], rows[0][1], rows[3][2], rows[5][3])
    tall.wait_for_stat("Marked", 60)

    tall.pinch(figure.at(), 40, 80, 120)
    assert tall.button("Zoom Out")
    tall.finger("Draw")
    assert not tall.button("Zoom Out")


def test_a_quick_stroke_skips_no_cell_of_a_drawn_piece(tall):
    tall.visit("pentamino").choose("choose-pieces")
    tall.finger("Draw a Piece")
    stage = tall.box("#stage")
    tall.drag(stage.at(0.1, 0.45), stage.at(0.5, 0.45), stage.at(0.9, 0.45))
    tall.wait_for("8/", "#stats")


def test_one_intention_is_one_move(tall):
    tall.visit("blast").open_text("two.blast", "bombs: 5\n2345\n1345\n\nbombs: 5\n" + "111\n" * 3)
    red = tall.find(RED).at()
    tall.touch("Start", red)
    tall.wait_for("Group of 1 block", "#status")
    tall.find(CURSOR)
    tall.touch("Move", tall.find(YELLOW).at(), pause=0.8)
    tall.touch("End")
    assert (tall.stat("Blasts"), tall.look_for(CURSOR)) == ("0", None)

    tall.double_tap(red)
    assert tall.stat("Blasts") == "1"
    for across in range(4):
        tall.tap((red[0] + across * (195 - red[0]) / 1.5, red[1]))
    # The next level's one group lies under the button, and under the title's.
    button = tall.button_box("Next Level")
    tall.double_tap(button.at(0.8))
    tall.wait_for_stat("Level", 2)
    assert tall.stat("Blasts") == "0"
    assert overlap(button, tall.find(RED))
    tall.reload()
    button = tall.box("#card button")
    tall.double_tap(button.at(0.8))
    tall.wait_for_stat("Level", 2)
    assert tall.stat("Blasts") == "0"
    assert overlap(button, tall.find(RED))


def test_a_double_click_is_one_move_too(desktop):
    desktop.visit("blast").open_text("one.blast", "bombs: 5\n23\n13\n")
    desktop.double_tap(desktop.find(RED).at())
    assert desktop.stat("Blasts") == "1"


def test_small_cells_take_two_taps_and_a_zoomed_view_keeps_to_the_game(tall):
    tall.visit("blast").open_text("large.blast", LARGEST + "\n" + LARGEST.replace("9", "8"))
    purple = tall.find(PURPLE).at()
    tall.tap(purple)
    tall.wait_for("Tap again", "#status")
    assert tall.stat("Blasts") == "0"
    tall.tap(purple)
    tall.wait_for_stat("Blasts", 1)

    tall.pinch((195, 280), 40, 100, 160)
    for _ in range(3):
        tall.drag((370, 480), (200, 300), (20, 80))
    stage = tall.box("#stage")
    field = tall.find(0xA4A8B0)  # its border
    assert field.x + field.width > 360 and field.y + field.height > stage.y + stage.height - 30
    assert not tall.look_for(RED)
    tall.finger("Hint")
    assert tall.find(HINT).width > 24

    for _ in range(3):
        tall.drag((370, 80), (200, 300), (20, 480))
    assert not tall.look_for(HINT)
    tall.finger("Choose a Level")
    tall.tap(tall.box(tall.script("return document.querySelectorAll('.tile')[1]")).at())
    tall.wait_for_stat("Level", 2)
    assert tall.find(RED).width < 12


def test_a_solution_is_asked_about_followed_and_paused_behind_the_help(tall):
    # The page's clock is put forward, so that a pause needs no waiting.
    tall.before_each_load("""window.skipped = 0;
        const now = performance.now.bind(performance); performance.now = () => now() + skipped""")
    rows = ["." * 37] * 18 + ["12" * 9 + "=" + "12" * 9]
    tall.visit("blast").open_text("long.blast", "bombs: 36\n" + "\n".join(rows))
    tall.pinch((195, 200), 30, 100, 170)
    assert not tall.look_for(BLUE)
    assert tall.button("Show Solution").text == "Solution"
    tall.finger("Show Solution")
    tall.finger("Cancel")
    assert "Solution:" not in tall.text("#status")
    tall.finger("Show Solution")
    tall.finger("Show Solution")
    tall.wait_for("A tap stops it", "#status")
    tall.find(HINT)

    tall.finger("Main Menu")
    blasts = int(tall.stat("Blasts"))
    tall.script("skipped += 5000")
    tall.finger("How to Play")
    tall.script("skipped += 5000; dispatchEvent(new Event('resize')); skipped += 5000")
    assert f"Blasts\n{blasts}\n" in tall.script(
        "document.querySelector('[data-action=dismiss]').click(); return stats.innerText + '\\n'")
    tall.wait_until(lambda: int(tall.stat("Blasts")) > blasts, "the solution to go on")


def test_the_way_back_is_labelled_and_the_classic_screens_dialogs_can_be_read(tall):
    tall.visit("blast").open_text("trap.blast", "bombs: 2\n1.\n2.\n11\n")
    tall.tap(tall.find(RED).at(0.2, 0.1))
    tall.finger("Undo")
    tall.tap(tall.find(RED).at(0.8, 0.9))
    tall.finger("Hint")
    tall.wait_for("Tap Way Back to undo 1 move", "#status")
    tall.finger("Way Back")
    tall.wait_for_stat("Blasts", 0)

    tall.choose("Classic Screen")
    tall.pinch((195, 280), 40, 100, 160)
    tall.choose("code")
    tall.wait_for("five digits", "#card")
    card = tall.box("#card")
    assert 0 <= card.x and card.x + card.width <= 390 and tall.box("#card button").height >= 44


def test_turn_buttons_cover_nothing_and_a_refused_drop_keeps_the_turn(tall):
    tall.visit("pentamino").open_text("small.txt", SMALL)
    figure = tall.find(FIGURE)
    tall.drag(tall.find(X_PIECE).at(), figure.at(), figure.at(0.5, 0.375))
    tall.tap(tall.find(U_PIECE).at(down=0.8))
    assert not overlap(tall.button_box("Turn Right"), tall.box("#stage"))
    tall.finger("Turn Right")
    turned = tall.find(U_PIECE)
    assert turned.height > turned.width
    tall.drag(turned.at(across=0.2), figure.at(), figure.at(0.5, 0.375))
    tall.wait_for("Another piece is in the way", "#status")
    assert tall.find(U_PIECE) == turned

    tall.drag(turned.at(across=0.2), figure.at(), figure.at(0.1, 0.375))
    tall.drag(tall.find(I_PIECE).at(), figure.at(), figure.at(0.5, 0.875))
    tall.wait_for("Solved!", "#card")
    assert not overlap(tall.box("#card"), figure)


def test_the_view_follows_pentaminos_hint(tall):
    tall.visit("pentamino").open_text("small.txt", "pieces: UXI\n" + SMALL)
    tall.pinch((340, 480), 20, 50, 90)
    assert not tall.look_for(FIGURE)
    tray = [tall.find(piece) for piece in (I_PIECE, U_PIECE, X_PIECE)]
    tall.finger("Hint")
    tall.wait_for_stat("Left", 10)
    shown = [tall.look_for(piece) for piece in (I_PIECE, U_PIECE, X_PIECE)]
    assert tall.look_for(FIGURE) and all(shown) and shown != tray


def test_back_closes_what_is_open_before_it_leaves_the_game(tall):
    def back(condition):
        tall.script("history.back()")
        tall.wait_until(condition, "Back to act")
        assert tall.script("return location.hash") == "#pentamino"

    tall.visit().finger("Pentamino")
    tall.finger("Main Menu")
    tall.finger("This Figure")
    back(lambda: tall.button("Files"))
    back(lambda: not tall.button("How to Play"))
    for action, part in ("help", "#page"), ("new", "#page"), ("rename", "#card"):
        tall.choose(action)
        tall.wait_until(lambda: tall.text(part))
        back(lambda: not tall.text(part))
    tall.choose("save-as")
    tall.wait_until(lambda: tall.button("Cancel"))
    back(lambda: not tall.button("Cancel"))
    tall.choose("choose-pieces")
    tall.finger("Draw a Piece")
    back(lambda: tall.text("#title") == "Pieces")
    back(lambda: tall.text("#title") != "Pieces")
    # What was closed by its own button costs no press of Back.
    tall.choose("rename")
    tall.finger("Cancel")
    tall.script("history.back()")
    tall.wait_until(lambda: not tall.script("return location.hash || start.hidden"), "the start")
