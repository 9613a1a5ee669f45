"""What both games share: storage, small screens and the system's settings."""

import pytest
from selenium.webdriver.common.keys import Keys

RED, BLUE = 0xE5493A, 0x38A0F5

# Names each shown control that is too small, covered, or beyond any scrolling that a finger can do.
OUT_OF_REACH = """
const controls = [...document.querySelectorAll(`${arguments[0]} :is(button, a, input)`)];
const shown = controls.filter((control) => control.offsetWidth);
return !shown.length ? ['no controls'] : shown.filter((control) => {
  if (control.closest('#menu, #page, #start, [data-page=gallery] #palette'))
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return Math.min(width, height) < 30 || [0.2, 0.8].some((part) =>
    !control.contains(document.elementFromPoint(x + width * part, y + height * part)));
}).map((control) => control.ariaLabel || control.innerText);
"""


def blast_one_group(tab, colour):
    tab.press("Start")
    tab.tap(tab.find(colour).at())
    tab.wait_for_stat("Blasts", 1)


def assert_in_reach(tab, part="main"):
    tab.frame()
    assert tab.script(OUT_OF_REACH, part) == []


def test_without_storage_the_page_says_so_and_still_plays(phone):
    phone.before_each_load("""Object.defineProperty(window, 'localStorage', {
        get() { throw new DOMException('Access is denied', 'SecurityError'); } })""")
    blast_one_group(phone.visit("blast"), RED)
    assert "progress will be lost" in phone.text("#warning")
    assert_in_reach(phone)


def test_a_full_storage_is_reported_and_used_again_once_there_is_room(desktop):
    desktop.visit("blast").press("Start")
    # What opening the level changed is stored first, or its alert could come before the move.
    desktop.script("""
        document.dispatchEvent(new Event('visibilitychange'));
        for (let size = 2 ** 22, key = 0; size >= 1; size /= 2)
          try { for (;;) localStorage.setItem(key++, 'x'.repeat(size)); } catch {}""")
    desktop.tap(desktop.find(RED).at())
    desktop.wait_for("storage is full")
    desktop.script("localStorage.clear()")
    desktop.keys(Keys.ESCAPE)
    desktop.tap(desktop.find(BLUE).at())
    desktop.reload().press("Continue")
    desktop.wait_for_stat("Blasts", 2)


def test_damaged_storage_is_set_aside(desktop):
    desktop.visit().script("localStorage['pentablast:state/blast-session-1'] = 'notasession'")
    desktop.visit("blast").wait_for("aside-1")
    assert "notasession" in desktop.script(
        "return localStorage['pentablast:state/blast-session-1.aside-1']")


def test_two_tabs_each_resume_their_own_game(new_tab):
    first = new_tab().visit("blast")
    blast_one_group(first, RED)
    second = new_tab().visit("blast")
    # The level's unfinished game is offered to every tab, and goes on separately in each.
    second.press("Start")
    second.tap(second.find(BLUE).at())
    second.wait_for_stat("Blasts", 2)
    for tab, blasts in [(second, "2"), (first, "1"), (second, "2")]:
        tab.raise_it()
        tab.reload().press("Continue")
        assert tab.stat("Blasts") == blasts


@pytest.mark.parametrize("size", ["phone", "sideways"])
def test_every_control_is_in_reach_on_a_phone(new_tab, size):
    tab = new_tab(size).visit()
    assert_in_reach(tab)
    for game, steps in {
        "blast": ["Code", "Back", "Start", "Choose a Level", "Back"],
        "pentamino": ["Draw", "Draw", "New…", "Library", "Back"],
    }.items():
        tab.visit(game).wait_for(game.title(), "header")
        for label in steps:
            assert_in_reach(tab, "#card" if tab.text("#card") else "main")
            tab.press(label)
        assert_in_reach(tab)
        assert tab.script("return scene.clientHeight * scene.clientWidth") > 360 * 640 / 2
        tab.press("Main Menu")
        assert_in_reach(tab, "#menu")
        tab.keys(Keys.ESCAPE)
        tab.control("s")
        assert_in_reach(tab, "dialog")
        tab.press("Cancel")


def test_a_dense_screen_gets_every_pixel_and_the_style_follows_the_system(phone):
    phone.visit("pentamino")
    assert phone.script("return scene.width") == 720
    dark_background = 0x1B1D24
    assert not phone.look_for(dark_background)
    phone.prefer(scheme="dark")
    phone.find(dark_background)
    assert phone.script("return getComputedStyle(document.body).colorScheme") == "dark"


@pytest.mark.parametrize("motion, moves", [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_followed(desktop, motion, moves):
    desktop.prefer(motion=motion)
    desktop.visit("blast").press("Start")
    desktop.open_text("one.blast", "bombs: 1\n11")
    # Unless the blast is being shown, the banner is there as soon as the key has been handled.
    assert moves != desktop.script("""
        scene.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
        return card.innerText.includes('passed')""")
    desktop.wait_for("passed")


@pytest.mark.parametrize("game", ["blast", "pentamino"])
def test_no_shortcut_that_the_browser_keeps_is_advertised(desktop, game):
    desktop.visit(game).choose("Keyboard Shortcuts")
    desktop.wait_for("Ctrl+O", "#page")
    markup = desktop.script("return document.body.outerHTML")
    assert [key for key in ("Ctrl+N", "Ctrl+W", "Ctrl+T", "Ctrl+Q") if key in markup] == []


@pytest.mark.parametrize("game", ["blast", "pentamino"])
def test_an_error_names_a_file_as_the_player_knows_it(desktop, tmp_path, game):
    (tmp_path / "empty.txt").write_text("")
    desktop.visit(game).open(tmp_path / "empty.txt")
    desktop.wait_for("empty.txt", "#card")
    assert "/empty.txt" not in desktop.text("#card")


def test_a_file_dropped_before_a_game_is_chosen_gets_an_answer(desktop):
    desktop.visit().script("""
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['#####'], 'line.txt'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));""")
    desktop.wait_for("Choose a game first", "#toast")


def test_a_refused_download_is_named_as_it_was_typed(desktop):
    desktop.visit("blast").open_text("fan.blast", "bombs: 1\n>1.\n")
    desktop.control("s")
    desktop.press("Download as .lvl")
    desktop.wait_for("fan.lvl", "#card")
    assert "/fan.lvl" not in desktop.text("#card")
