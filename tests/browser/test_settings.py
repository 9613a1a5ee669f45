"""One set of settings for the start screen, both games and the editor, in every tab."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

SWITCHES = ["dark", "animations", "sound"]


def in_menu(tab, action):
    return tab.script(f"return document.querySelector('#menu [data-action={action}]').ariaPressed")


def theme(tab):
    return tab.script("return document.documentElement.dataset.theme")


def test_the_start_screens_switches_reach_every_program_and_open_tab(new_tab):
    other = new_tab().visit("blast")
    phone = new_tab("phone").visit()
    for label in "Dark Style", "Animations", "Sound":
        phone.press(label)
    assert theme(phone) == "dark"
    for program, title in ("pentamino", "Pentamino"), ("blast-editor", "New Pack"):
        phone.visit(program).wait_for(title, "header")
        assert [in_menu(phone, name) for name in SWITCHES] == ["true", "true", "false"]
    phone.visit()
    other.raise_it()
    other.wait_until(lambda: in_menu(other, "sound") == "false", "the other tab's switches")
    other.choose("dark")
    phone.raise_it()
    phone.wait_until(lambda: theme(phone) == "light", "the light style")


def test_a_chosen_language_reaches_open_tabs_and_outlasts_a_reload(new_tab):
    other = new_tab().visit("pentamino")
    phone = new_tab("phone").visit()
    Select(phone.driver.find_element(By.ID, "language")).select_by_visible_text("Русский")
    phone.wait_for("Пентамино")
    phone.reload().wait_for("Пентамино")
    other.raise_it()
    other.wait_for_stat("Осталось", 60)
    other.visit().wait_for("Язык")
    Select(other.driver.find_element(By.ID, "language")).select_by_index(0)
    other.wait_for("Language")
