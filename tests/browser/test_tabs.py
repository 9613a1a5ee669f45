"""Each tab keeps its own game."""

import pytest

NO_LOCKS = "delete Navigator.prototype.locks"


@pytest.fixture(params=["locks", "no locks"])
def open_tab(request, new_tab):
    """A plain http:// host has no Web Locks."""
    def opened():
        tab = new_tab()
        if request.param == "no locks":
            tab.before_each_load(NO_LOCKS)
        return tab
    return opened


def place(tab, pieces):
    tab.raise_it()
    for _ in range(pieces):
        left = int(tab.stat("Left"))
        tab.press("Hint")
        tab.wait_for_stat("Left", left - 5)
    tab.script("document.dispatchEvent(new Event('visibilitychange'))")
    return tab.stat("Left")


def left_after_reload(tab):
    tab.raise_it()
    return tab.reload().stat("Left")


def link_from(tab):
    tab.script("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    tab.choose("Share…")
    return tab.wait_until(lambda: tab.script("return window.copied")).removeprefix("pentablast:")


def test_a_link_in_a_tab_that_is_then_closed_leaves_the_game_alone(open_tab):
    first = open_tab().visit("pentamino")
    link = link_from(first)
    place(first, 3)
    second = open_tab().visit(link)
    place(second, 1)
    second.close()
    assert left_after_reload(first) == "45"


def test_back_and_forward_in_two_tabs_swap_nothing(open_tab):
    tabs = {}
    for pieces in 1, 2:
        tab = open_tab().visit().visit("pentamino")
        tab.wait_for("Left")
        tabs[tab] = place(tab, pieces)
    for tab in tabs:
        tab.raise_it()
        tab.driver.back()
        tab.wait_until(lambda: tab.script("return !start.hidden"))
    for tab, left in tabs.items():
        tab.raise_it()
        tab.driver.forward()
        tab.wait_until(lambda: tab.script("return start.hidden"))
        assert tab.stat("Left") == left


def test_a_new_tab_resumes_the_last_game_that_no_tab_holds(open_tab):
    first = open_tab().visit("pentamino")
    place(first, 1)
    second = open_tab().visit("pentamino")
    assert place(second, 2) == "50"
    second.close()
    assert open_tab().visit("pentamino").stat("Left") == "50"


def test_a_duplicated_tab_starts_from_the_same_game_and_then_has_its_own(new_tab):
    first = new_tab().visit("pentamino")
    place(first, 1)
    memory = first.script("return JSON.stringify(sessionStorage)")
    copy = new_tab()
    copy.before_each_load(f"""if (location.protocol === 'file:' && !sessionStorage.length)
        Object.assign(sessionStorage, {memory})""")
    assert place(copy.visit("pentamino"), 2) == "45"
    assert left_after_reload(first) == "55"
    place(first, 1)
    assert [left_after_reload(tab) for tab in (copy, first)] == ["45", "50"]


def play_and_leave(tab, host):
    (host.folder / "away.html").write_text('<link rel="icon" href="data:,">Elsewhere')
    place(tab.visit("pentamino", host.address), 1)
    tab.script("window.wasCached = true")
    tab.driver.get(f"{host.address}/away.html")
    return tab


def test_a_tab_from_the_back_forward_cache_holds_its_game_again(new_tab, host):
    first = play_and_leave(new_tab(), host)
    first.driver.back()
    assert first.loaded().script("return window.wasCached")
    assert new_tab().visit("pentamino", host.address).stat("Left") == "60"


def test_a_game_that_was_resumed_while_its_tab_was_away_goes_on_in_both(new_tab, host):
    first = play_and_leave(new_tab(), host)
    second = new_tab().visit("pentamino", host.address)
    assert place(second, 2) == "45"
    first.raise_it()
    first.driver.back()
    assert place(first.loaded(), 1) == "50"
    first.close()
    second.close()
    resumed = [new_tab().visit("pentamino", host.address).stat("Left") for _ in range(2)]
    assert sorted(resumed) == ["45", "50"]
