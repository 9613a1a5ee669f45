"""The page in Russian and Polish."""

import pytest


def prefer_languages(tab, tags):
    agent = tab.script("return navigator.userAgent")
    tab.command("Emulation.setUserAgentOverride", userAgent=agent, acceptLanguage=tags)
    return tab


@pytest.mark.parametrize("tags, code, label", [
    ("ru-RU,en", "ru", "Осталось"),
    ("uk,RU,pl", "ru", "Осталось"),
    ("en-GB,ru", "en", "Left"),
    ("de", "en", "Left"),
])
def test_the_first_language_that_the_page_has_is_chosen(desktop, tags, code, label):
    prefer_languages(desktop, tags).visit("pentamino").wait_for_stat(label, 60)
    assert desktop.script("return document.documentElement.lang") == code


def test_a_game_and_its_solver_work_in_translation(desktop, language):
    prefer_languages(desktop, language.code).visit("pentamino")
    desktop.wait_for(language.name("Rectangle 6x10"), "#name")
    desktop.press(language.text("Hint"))
    desktop.wait_for_stat(language.text("Left"), 55)


def test_a_noun_agrees_with_its_number(desktop, language):
    prefer_languages(desktop, language.code).visit("pentamino")
    one = "The figure has %d cell, which is not a multiple of five."
    for cells in (1, 2, 12, 21, 22):
        desktop.open_text(f"{cells}.txt", "#" * cells)
        desktop.press(language.text("Solve"))
        desktop.wait_for(language.catalogue.ngettext(one, "", cells) % cells)


def test_letter_keys_work_on_a_russian_layout(desktop):
    desktop.visit("pentamino")
    desktop.command("Input.dispatchKeyEvent", type="keyDown", key="р", code="KeyH")
    desktop.wait_for_stat("Left", 55)


def test_the_rows_that_a_turn_needs_agree_with_their_number(desktop, language):
    prefer_languages(desktop, language.code).visit("pentamino").open_text("long.txt", "#" * 25)
    desktop.press(language.text("Draw"))
    desktop.keys("r")
    one = "There is no room to turn: that needs %d row, and the field has %d."
    desktop.wait_for(language.catalogue.ngettext(one, "", 25) % (25, 24))
