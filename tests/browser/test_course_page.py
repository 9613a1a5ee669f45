"""A newcomer's first minutes on a phone, and other pieces than the twelve."""

from test_pentamino_page import FIGURE, I_PIECE, U_PIECE

P_PIECE, V_PIECE = 0xF9A3CB, 0x7DD3FB


def test_a_new_player_is_led_through_the_first_lessons(chromium, new_tab):
    chromium.execute_script("localStorage.clear()")
    tab = new_tab("tall").visit("pentamino")
    tab.wait_for("Course 1: Shoe", "#name")
    shoe = tab.find(FIGURE)
    tab.drag(tab.find(I_PIECE).at(), shoe.at(), shoe.at(0.5, 5 / 6))
    tab.drag(tab.find(P_PIECE).at(), shoe.at(), shoe.at(0.3, 1 / 3))
    tab.finger("Next Challenge")
    tab.wait_for("tap it and then a round arrow", "#note")
    assert tab.look_for(U_PIECE) and tab.look_for(V_PIECE) and not tab.look_for(I_PIECE)


def test_a_piece_from_the_trays_next_page_is_dragged_to_a_zoomed_field(new_tab):
    tab = new_tab("tall").visit("pentamino")
    tab.open_text("large.txt", "pieces: hexominoes\n" + ("#" * 15 + "\n") * 14)
    figure = tab.find(FIGURE)
    pieces = tab.find(U_PIECE)
    tab.pinch(figure.at(), 40, 70, 100)
    assert tab.find(FIGURE).width > 1.3 * figure.width
    assert tab.find(U_PIECE) == pieces
    tab.tap(tab.box("#stage").at(0.9, 0.92))
    tab.wait_until(lambda: tab.find(U_PIECE) != pieces, "the next page")
    tab.drag(tab.find(U_PIECE).at(0.02, 0.02), figure.at(0.5, 0.9), figure.at())
    tab.wait_for_stat("Left", 204)
