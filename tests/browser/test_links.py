"""Share, and following its link in another tab."""

import pytest

TITLE = "<img src=x onerror=alert(1)>&lt;b"
LINK = "pentablast:blast/101060cc1r06yr3m0zg9g6w4jmhyc12g"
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
    scheme, fragment = tab.script("return copied").split(":")
    assert scheme == "pentablast"
    return fragment


def paste(tab, text):
    tab.script("""
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', arguments[0]);
        document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));""", text)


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


def test_without_a_clipboard_the_link_is_shown(phone):
    phone.visit("pentamino").script("navigator.clipboard.writeText = () => Promise.reject()")
    phone.choose("Share…")
    phone.wait_for("Copy the Link", "dialog")
    assert phone.script("return document.activeElement.value").startswith("pentablast:pentamino/1")


def test_a_hosted_page_shares_its_own_address(desktop, host):
    desktop.visit("pentamino", host.address).script(
        "navigator.clipboard.writeText = async (text) => { window.copied = text }")
    desktop.choose("Share…")
    desktop.wait_for("on the clipboard")
    assert desktop.script("return copied").startswith(f"{host.address}/index.html#pentamino/1")


def test_a_pasted_link_finds_its_game_from_any_screen(desktop):
    for screen in "", "pentamino":
        paste(desktop.visit(screen), LINK)
        desktop.wait_for("Shared Level", "header")
    desktop.visit("blast-editor").wait_for("Level 1 of 1")
    paste(desktop, LINK.replace("pentablast:", "https://example.org/#"))
    desktop.wait_for("Level 2 of 2")


def test_a_finger_opens_a_link_on_the_start_screen_and_in_the_menu(phone):
    phone.visit().press("Open a Link…")
    phone.keys("hello\n")
    phone.wait_for("not a link", "dialog")
    phone.keys(" " + LINK)
    phone.press("Open")
    phone.wait_for("Shared Level", "header")
    phone.choose("built-in")
    phone.script(f"navigator.clipboard.readText = async () => '{LINK}'")
    phone.choose("paste")
    phone.wait_for("Shared Level", "header")


def test_the_menu_and_a_download_do_not_outlive_their_game(desktop):
    desktop.visit("pentamino").choose("Save As…")
    desktop.wait_for("Download as .pmn")
    desktop.visit("blast").wait_for("Campaign")
    assert not desktop.button("Download as .pmn")
    desktop.press("Main Menu")
    desktop.visit("pentamino").wait_for("Marked")
    assert not desktop.button("Share…")
