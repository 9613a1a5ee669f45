"""Blast's unfinished games and opened packs are shared by all tabs."""

from selenium.webdriver.common.keys import Keys


def test_a_closed_tabs_game_and_pack_are_reached_from_another(new_tab):
    first = new_tab("phone")
    first.visit("blast").press("Start")
    second = new_tab("desktop")
    second.visit("blast").open_text("mine.blast", "bombs: 7\n1234\n")
    second.wait_for_stat("Bombs", 7)
    second.keys(Keys.ENTER)
    second.wait_for_stat("Bombs", 6)
    second.wait_until(lambda: "move 1,1" in second.script("return JSON.stringify(localStorage)"))
    second.close()

    first.raise_it()
    first.choose("Unfinished Games")
    first.wait_for("mine.blast")
    first.keys(Keys.ENTER)
    first.wait_for_stat("Bombs", 6)
    first.choose("Campaign")
    first.choose("My Packs")
    first.wait_for("1 level")
    first.keys(Keys.ENTER)
    first.wait_for_stat("Bombs", 6)
