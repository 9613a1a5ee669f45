"""What the page offers to screen readers and to those who need more contrast."""

import pytest
from selenium.webdriver.common.keys import Keys

HIGH_CONTRAST_FIGURE = 0x33363D


def test_the_live_region_tells_of_the_cursor_and_of_a_move(desktop):
    def hears(words):
        speech = "return document.querySelector('[aria-live]').textContent"
        desktop.wait_until(lambda: words in desktop.script(speech), words)

    desktop.visit("blast").keys(Keys.ENTER, Keys.PAGE_DOWN)
    hears("Red Heart, column 1, row 4. Group of 4 blocks")
    desktop.keys(Keys.ENTER)
    hears("Blocks removed: 4.")


@pytest.mark.parametrize("name, value", [("prefers-contrast", "more"), ("forced-colors", "active")])
def test_the_scene_follows_a_wish_for_contrast(desktop, name, value):
    desktop.visit("pentamino")
    assert not desktop.look_for(HIGH_CONTRAST_FIGURE)
    desktop.command("Emulation.setEmulatedMedia", features=[
        {"name": "prefers-color-scheme", "value": "light"}, {"name": name, "value": value}])
    desktop.find(HIGH_CONTRAST_FIGURE)
