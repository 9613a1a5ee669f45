"""The editor's page of levels: dragging to reorder, and a level's menu."""

import pytest
from selenium.webdriver.common.keys import Keys

NAMES = [f"Map{number}" for number in range(1, 31)]


@pytest.fixture
def levels(tab):
    tab.visit("blast-editor").open_text("mine.blast", "\n".join(
        f"title: {name}\nbombs: 1\n{'1' * width}\n" for width, name in enumerate(NAMES, 1)))
    tab.press("All Levels")
    tab.wait_for("2. Map2")
    return tab


def lift(tab, label):
    """Takes hold of a tile, and returns a function that moves it."""
    point = tab.button_box(label).at()
    if tab.touches:
        tab.touch("Start", point)
    else:
        tab.mouse("Pressed", point)
        tab.mouse("Moved", (point[0] + 12, point[1]))
    tab.wait_until(lambda: tab.script("return document.querySelector('.lifted')"), "a lifted tile")
    return lambda to: tab.touch("Move", to) if tab.touches else tab.mouse("Moved", to)


def let_go(tab, point):
    tab.touch("End") if tab.touches else tab.mouse("Released", point)


def scrolled(tab):
    return tab.script("return document.getElementById('page').scrollTop")


def test_a_level_is_dragged_to_another_place_and_that_is_one_step_to_undo(levels):
    third = levels.button_box("3. Map3").at()
    lift(levels, "1. Map1")(third)
    levels.wait_for("3. Map3", ".gallery:has(.drop-target)")
    let_go(levels, third)
    levels.wait_for("3. Map1")
    assert levels.button("1. Map2") and levels.button("2. Map3")
    levels.finger("3. Map1")
    levels.wait_for("Level 3 of 30", "header")
    levels.press("Undo")
    levels.press("All Levels")
    levels.wait_for("1. Map1")


def test_a_level_held_at_the_edge_scrolls_the_list(levels):
    edge = levels.box("#page").at(0.3, 0.99)
    lift(levels, "1. Map1")(edge)
    levels.wait_until(lambda: scrolled(levels) > 400, "scrolling")
    let_go(levels, edge)
    levels.wait_until(lambda: ". Map1\n" in levels.text() and not levels.button("1. Map1"))
    assert int(levels.text(".tile[tabindex='0'] b").split(".")[0]) > 6


@pytest.mark.parametrize("tab", ["phone"], indirect=True)
def test_a_swipe_scrolls_and_moves_no_level(levels):
    x, y = levels.button_box("3. Map3").at()
    levels.drag((x, y), (x, y - 40), (x, y - 80))
    levels.wait_until(lambda: scrolled(levels), "scrolling")
    assert not levels.script("return document.querySelector('.lifted')")
    levels.keys(Keys.ESCAPE)
    levels.wait_for("Level 1 of 30", "header")
    assert "•" not in levels.text("header")


def test_a_right_click_or_a_long_press_opens_a_levels_menu(levels):
    point = levels.button_box("2. Map2").at()
    if levels.touches:
        lift(levels, "2. Map2")
        let_go(levels, point)
    else:
        for kind in "mousePressed", "mouseReleased":
            levels.command("Input.dispatchMouseEvent", type=kind, x=point[0], y=point[1],
                           button="right", clickCount=1)
    levels.press("Delete the Level")
    levels.wait_for("Level 2 of 29", "header")
    levels.wait_for("Map3", "#panel")
