"""Pentamino in the browser. Pieces and the figure are found on the canvas by their colours."""

from xml.etree import ElementTree

from selenium.webdriver.common.keys import Keys

FIGURE = 0x4F535C
I_PIECE, U_PIECE, X_PIECE = 0x4F8FF7, 0xF9D548, 0xE060C0
SMALL = "name: Small\n\n###..\n####.\n###..\n#####\n"


def test_a_figure_is_filled_by_dragging_and_its_save_is_the_native_one(tab, cli, tmp_path):
    tab.visit("pentamino").open_text("small.txt", SMALL)
    figure = tab.find(FIGURE)
    tab.drag(tab.find(X_PIECE).at(), figure.at(), figure.at(0.5, 0.375))
    tab.wait_for_stat("Left", 10)
    tab.reload().wait_for_stat("Left", 10)
    tab.drag(tab.find(I_PIECE).at(), figure.at(), figure.at(0.5, 0.875))
    tab.tap(tab.find(U_PIECE).at(down=0.8))
    tab.press("Turn Right")
    tab.drag(tab.find(U_PIECE).at(across=0.2), figure.at(), figure.at(0.1, 0.375))
    tab.wait_for("Solved!")

    tab.choose("Save As…")
    tab.press("Download as .txt")
    text = tab.downloaded("small.txt")
    assert b"UUX..\nUXXX.\nUUX..\nIIIII" in text
    tab.choose("Save As…")
    tab.press("Download as .pmn")
    cli("pentamino-cli", "convert", "-", "native.pmn", stdin=text)
    assert tab.downloaded("small.pmn") == (tmp_path / "native.pmn").read_bytes()


def test_a_save_downloads_as_it_was_opened_and_a_damaged_one_is_explained(desktop, samples):
    desktop.visit("pentamino").open(samples / "pentamino" / "bad-short.pmn")
    desktop.wait_for("bad-short.pmn", "#card")
    assert not desktop.button("Main Menu")
    desktop.keys(Keys.ESCAPE)
    original = samples / "pentamino" / "half-done.pmn"
    desktop.open(original)
    desktop.wait_for("half-done.pmn", "header")
    desktop.control("s")
    assert desktop.downloaded("half-done.pmn") == original.read_bytes()


def test_a_challenge_of_the_ladder_takes_a_hint_and_is_solved(tab):
    tab.visit("pentamino").choose("Next Challenge")
    tab.wait_for_stat("Left", 15)
    tab.press("Hint")
    tab.wait_for_stat("Left", 10)
    tab.press("Undo")
    tab.wait_for_stat("Left", 15)
    tab.press("Solve")
    if tab.touches:
        tab.press("Solve")
    tab.wait_for("Solved with help")


def test_the_library_is_searched_and_a_figures_solutions_are_browsed(tab):
    tab.visit("pentamino").press("New…")
    tab.press("Library")
    tab.driver.find_element("id", "search").send_keys("3x20")
    tab.wait_until(lambda: tab.script("return document.querySelectorAll('.tile').length") == 1)
    tab.driver.find_element("css selector", ".tile").click()
    tab.wait_for("20", "#name")
    tab.choose("solutions")
    tab.wait_until(lambda: tab.script("return document.querySelectorAll('.tile').length") == 2)


def test_a_figure_is_drawn_copied_pasted_and_exported(desktop):
    desktop.visit("pentamino").open_text("small.txt", SMALL)
    desktop.control("c")
    desktop.press("Draw")
    figure = desktop.find(FIGURE)
    desktop.press("Clear the Field")
    desktop.press("Rectangle")
    desktop.drag(figure.at(0.1, 0.125), figure.at(0.9, 0.875))
    desktop.wait_for_stat("Marked", 20)
    desktop.control("v")
    desktop.wait_for_stat("Marked", 15)
    desktop.control("e")
    desktop.keys("picture", Keys.ENTER)
    assert ElementTree.fromstring(desktop.downloaded("picture.svg")).tag.endswith("}svg")


def test_a_download_asks_only_about_what_its_format_loses(phone):
    phone.visit("pentamino").open_text("small.txt", "// Mine\n" + SMALL)
    figure = phone.find(FIGURE)
    phone.drag(phone.find(X_PIECE).at(), figure.at(), figure.at(0.7, 0.375))
    phone.wait_for("sticks out")
    phone.choose("Save As…")
    phone.press("Download as .pmn")
    phone.wait_for("different figure", "#card")
    phone.press("Return Pieces and Save")
    assert phone.downloaded("small.pmn").count(255) == 15
    phone.choose("Save As…")
    phone.press("Download as .txt")
    assert phone.downloaded("small.txt").decode() == SMALL
