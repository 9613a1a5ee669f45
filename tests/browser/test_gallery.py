"""The pages of thumbnails, worked with the keyboard."""

from selenium.webdriver.common.keys import Keys

TOP_OF = "return document.querySelector(arguments[0]).getBoundingClientRect().top"
FOCUS_IS_IN_SIGHT = """
const tile = document.activeElement.getBoundingClientRect();
return tile.bottom > 0 && tile.top < innerHeight;
"""


def wait_for_focus(tab, title):
    tab.frame()
    tab.wait_until(lambda: tab.script(
        "return document.querySelector('.tile:focus b')?.innerText") == title, f"focus on {title}")


def test_keys_move_through_a_gallery_that_has_just_opened_or_been_resized(desktop):
    desktop.visit("pentamino").keys("k", "g")
    wait_for_focus(desktop, "Ladder 1-3")
    desktop.keys(Keys.DOWN * 20, Keys.RIGHT)
    title = desktop.text(".tile:focus b")
    desktop.command("Emulation.setDeviceMetricsOverride", width=400, height=720,
                    deviceScaleFactor=1, mobile=False)
    wait_for_focus(desktop, title)
    desktop.keys(Keys.ENTER)
    desktop.wait_for(title, "#name")


def test_a_phone_that_is_turned_keeps_the_same_items_in_sight(phone):
    phone.visit("pentamino").keys("g", Keys.DOWN * 40)
    phone.script("document.activeElement.scrollIntoView()")
    phone.command("Emulation.setDeviceMetricsOverride", width=660, height=360,
                  deviceScaleFactor=2, mobile=True)
    phone.frame()
    assert phone.script(FOCUS_IS_IN_SIGHT)


def test_the_keys_lead_from_a_filter_and_from_the_search_to_the_items(desktop):
    desktop.visit("pentamino").keys("b")
    desktop.wait_for("2339 distinct")
    desktop.press("All")
    desktop.wait_for("9356 in all")
    desktop.keys(Keys.END)
    wait_for_focus(desktop, "9356")
    desktop.keys(Keys.ESCAPE, "g")
    desktop.press("Library")
    desktop.driver.find_element("id", "search").send_keys("3x20", Keys.ENTER)
    desktop.wait_for("3x20", "#name")


def test_a_toast_leaves_the_filters_in_sight(tab):
    tab.visit("pentamino").choose("Share…")
    tab.wait_for("The link", "#toast")
    tab.press("New…")
    assert tab.script(TOP_OF, "#toast") > tab.script(TOP_OF, "#page")


def test_a_game_that_was_left_is_listed_and_discarded_from_its_tile(tab):
    tab.visit("pentamino").keys("k", "h")
    tab.wait_for_stat("Pieces", "1/3")
    tab.keys("d", "g")
    tab.press("Unfinished")
    tab.wait_for("1 of 3 placed", ".tile")
    mark = tab.driver.find_element("css selector", ".tile .more").rect
    tab.tap((mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2))
    tab.press("Discard the Game")
    tab.wait_for("Games that you leave wait here")
    assert not tab.driver.find_elements("css selector", ".tile")
