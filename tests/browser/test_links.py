"""Share, and following its link in another tab."""

import pytest

TITLE = "<img src=x onerror=alert(1)>&lt;b"
PUZZLES = {
    "blast": ("<img>.blast", f"title: {TITLE}\nbombs: 7\n12\n", "Bombs", 7),
    "pentamino": ("<img>.txt", f"name: {TITLE}\n\n#####\n#####\n", "Marked", 10),
}


def shared_fragment(tab, game):
    name, text, *_ = PUZZLES[game]
    tab.visit(game).open_text(name, text)
    tab.script("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    tab.choose("Share…")
    tab.wait_for("on the clipboard")
    page, fragment = tab.script("return copied").split("#")
    assert page == tab.driver.current_url.partition("#")[0]
    return fragment


@pytest.mark.parametrize("game", PUZZLES)
def test_a_link_is_followed_and_a_hostile_title_in_it_stays_text(tab, new_tab, game):
    fragment = shared_fragment(tab, game)
    friend = new_tab("phone" if tab.touches else "desktop").visit(fragment)
    friend.wait_for_stat(*PUZZLES[game][2:])
    assert friend.text("#name") == TITLE
    assert friend.script("return document.images.length") == 0
    assert friend.driver.current_url.endswith(f"#{game}")


def test_a_damaged_link_is_explained(desktop):
    fragment = shared_fragment(desktop, "blast")
    desktop.visit(fragment[:-5]).wait_for("cut short", "#card")
    assert desktop.driver.current_url.endswith(fragment[:-5])
    desktop.visit("blats" + fragment[5:]).wait_for("names neither game")


def test_without_a_clipboard_the_link_goes_to_the_address_bar(desktop):
    desktop.visit("pentamino").script("navigator.clipboard.writeText = () => Promise.reject()")
    desktop.choose("Share…")
    desktop.wait_for("in the address bar")
    assert "#pentamino/1" in desktop.driver.current_url


def test_moves_made_after_a_link_went_to_the_address_bar_survive_a_reload(desktop):
    desktop.visit("pentamino").script("navigator.clipboard.writeText = () => Promise.reject()")
    desktop.choose("Share…")
    desktop.wait_for("in the address bar")
    desktop.press("Hint")
    desktop.wait_for_stat("Left", 55)
    assert desktop.reload().stat("Left") == "55"


def test_the_menu_and_a_download_do_not_outlive_their_game(desktop):
    desktop.visit("pentamino").choose("Save As…")
    desktop.wait_for("Download as .pmn")
    desktop.visit("blast").wait_for("Campaign")
    assert not desktop.button("Download as .pmn")
    desktop.press("Main Menu")
    desktop.visit("pentamino").wait_for("Marked")
    assert not desktop.button("Share…")
