"""Back Up Progress and Restore, and the page that carries a puzzle."""

import pytest
from selenium.webdriver.common.by import By

from programs import ROOT

SAMPLE = ROOT / "tests" / "data" / "backup" / "version-1.pentablast"
TITLE = "</pre><img src=x onerror=alert(1)>&lt;Ёж"
PUZZLES = {
    "blast": ("mine.blast", f"title: {TITLE}\nbombs: 7\n12\n", "Bombs", 7),
    "blast-editor": ("mine.blast", f"title: {TITLE}\nbombs: 7\n12\n", "Bombs", 7),
    "pentamino": ("mine.txt", f"name: {TITLE}\n\n#####\n#####\n", "Marked", 10),
}


def restore(tab, path, in_game=False):
    tab.intercept_chooser()
    (tab.choose if in_game else tab.press)("Restore…")
    tab.driver.find_element(By.ID, "chooser").send_keys(str(path))


def take_download(tab, pattern):
    found = tab.wait_until(lambda: list(tab.downloads.glob(pattern)), pattern)[0]
    path = tab.downloads.parent / f"taken{found.suffix}"
    path.write_bytes(tab.downloaded(found.name))
    return path


def stored(tab):
    return tab.script("return { ...localStorage }")


@pytest.mark.parametrize("in_game", [False, True])
def test_progress_and_a_pack_move_to_another_browser(phone, host, in_game):
    phone.visit("blast").open_text("mine.blast", "title: Mine\nbombs: 7\n12\n")
    phone.tap(phone.find(0x38A0F5).at())
    phone.wait_for_stat("Blasts", 1)
    screen, words = ("pentamino", "Marked") if in_game else ("", "only in this browser")
    phone.visit(screen).wait_for(words)
    if in_game:
        phone.choose("Back Up Progress…")
    phone.press("Download as .pentablast" if in_game else "Back Up Progress…")
    backup = take_download(phone, "progress-*.pentablast")

    restore(phone.visit(screen, host.address), backup, in_game)
    phone.wait_for("has been merged", "#toast")
    phone.visit("blast", host.address).press("Start")
    phone.wait_for("mine.blast", "header")
    assert phone.stat("Blasts") == "1"
    assert list(phone.downloads.iterdir()) == []


def test_a_backup_from_the_windows_is_restored_unless_it_is_damaged(phone, tmp_path):
    (tmp_path / "cut.pentablast").write_bytes(SAMPLE.read_bytes()[:-200])
    before = stored(phone.visit())
    restore(phone, tmp_path / "cut.pentablast")
    phone.wait_for("cut.pentablast is damaged", "dialog")
    assert stored(phone) == before
    phone.press("OK")
    restore(phone, SAMPLE)
    phone.wait_until(lambda: phone.button("Dark Style").get_attribute("aria-pressed") == "true")
    phone.visit("blast").choose("my-packs")
    phone.press("own.LVL")
    phone.wait_for("own.LVL", "header")


@pytest.mark.parametrize("program", PUZZLES)
def test_a_playable_page_opens_on_its_puzzle_and_its_title_stays_text(phone, host, program):
    name, text, *stat = PUZZLES[program]
    phone.visit(program, host.address).open_text(name, text)
    phone.choose("Save as a Playable Page…")
    phone.press("Download as .html")
    page = take_download(phone, "*.html")
    phone.driver.get(page.as_uri())
    phone.loaded().wait_for_stat(*stat)
    assert phone.text("#name").rstrip(" ☆") == TITLE
    assert phone.script("return document.images.length") == 0


def test_a_playable_page_resumes_and_replaces_no_file_of_the_players(desktop):
    desktop.visit("blast").open_text("mine.blast", "title: Theirs\nbombs: 7\n12\n")
    desktop.choose("Save as a Playable Page…")
    desktop.press("Download as .html")
    page = take_download(desktop, "*.html")
    desktop.open_text("mine.blast", "title: Mine\nbombs: 7\n21\n")
    desktop.wait_for("Mine", "#name")
    desktop.driver.get(page.as_uri())
    desktop.loaded().wait_for("mine (2).blast", "header")
    desktop.choose("my-packs")
    desktop.press("mine.blast")
    desktop.reload().press("Start")
    desktop.wait_for("Mine", "#name")
    desktop.choose("quit")
    desktop.press("Play “mine”")
    desktop.wait_for("Theirs", "#name")
