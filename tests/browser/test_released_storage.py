"""What the page of release bf04713 left in Chromium's storage opens whole."""

import json

import pytest

from programs import ROOT

STORAGE = ROOT / "tests" / "data" / "released" / "bf04713" / "local-storage.json"


@pytest.fixture
def page(desktop):
    desktop.visit().script("Object.assign(localStorage, arguments[0])",
                           json.loads(STORAGE.read_text()))
    yield desktop
    assert [key for key in desktop.script("return Object.keys(localStorage)")
            if ".aside" in key] == []


def switches(tab, *actions):
    tab.press("Main Menu")
    return [tab.script(f"return document.querySelector('#menu [data-action={action}]').ariaPressed")
            for action in actions]


def walk(tab, stat, *steps):
    """Presses each button, and waits for the value that follows it."""
    for button, value in steps:
        tab.press(button)
        tab.wait_for_stat(stat, value)


def saved_figure(tab):
    tab.control("s")
    return tab.downloaded("ёжик.txt").decode()


def test_blast_keeps_its_pack_games_results_and_settings(page):
    page.visit("blast").press("Start")
    page.wait_for("Мои уровни.blast", "header")
    page.wait_for("Ветер", "#name")
    assert [page.stat(label) for label in ("Level", "Bombs", "Blasts")] == ["2", "5", "2"]
    walk(page, "Bombs", ("Undo", 6), ("Undo", 7), ("Redo", 6), ("Redo", 5), ("Redo", 4))
    page.press("Choose a Level")
    page.wait_for("Passed in 1 blast")
    page.press("Back")

    page.choose("Campaign")
    page.wait_for("Hold the filling", "#name")
    assert page.stat("Blasts") == "1"
    walk(page, "Blasts", ("Undo", 0))
    page.press("Choose a Level")
    page.wait_for("Passed in 3 blasts")
    page.press("Back")
    assert switches(page, "dark", "sound", "warn") == ["true", "false", "false"]


def test_pentamino_keeps_its_game_file_figures_results_and_settings(page):
    page.visit("pentamino").wait_for("ёжик.txt", "header")
    assert saved_figure(page) == "name: Ёжик\n\n#FF..\n##FF.\n##F..\n#####\n"
    walk(page, "Left", ("Redo", 5), ("Undo", 10), ("Undo", 15), ("Undo", 0))
    page.wait_for("bar.txt", "header")
    walk(page, "Left", ("Undo", 5))

    page.press("Browse the Solutions")
    page.wait_for("1 found by you")
    page.press("Back")
    page.press("New…")
    page.press("My Figures")
    for words in "Ёжик", "Bar", "Best 0:00":
        page.wait_for(words)
    page.press("Back")
    assert switches(page, "dark", "sound", "ways") == ["true", "false", "true"]
