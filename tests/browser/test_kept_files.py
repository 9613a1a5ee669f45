"""Opened files outlast a reload, and the browser is asked to keep what is stored."""

from selenium.webdriver.common.keys import Keys

from programs import ROOT

SAMPLES = ROOT / "tests" / "data" / "samples" / "blast"
COUNT_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => ++asked > 0"


def reload_once_kept(tab):
    """A new transaction waits for those before it."""
    tab.driver.execute_async_script("""
        indexedDB.open('pentablast').onsuccess = ({ target: { result } }) => {
          result.transaction('opened').objectStore('opened').count().onsuccess = arguments[0];
          result.close();
        }""")
    return tab.reload()


def test_a_file_that_is_cut_short_leaves_the_good_one_of_its_name(desktop, tmp_path):
    whole = (SAMPLES / "BLAST.LVL").read_bytes()
    (tmp_path / "BLAST.LVL").write_bytes(whole[:len(whole) // 2])
    desktop.visit("blast").open(SAMPLES / "BLAST.LVL")
    desktop.wait_for("BLAST.LVL", "header")
    desktop.open(tmp_path / "BLAST.LVL")
    desktop.wait_for("keeps the good one", "#toast")
    reload_once_kept(desktop).control("s")
    desktop.press("Download as .lvl")
    assert desktop.downloaded("BLAST.lvl") == whole


def test_each_game_has_its_own_names(desktop):
    desktop.visit("blast").open_text("notepad.txt", "title: Mine\nbombs: 7\n12\n")
    desktop.visit("pentamino").wait_for("Marked")
    desktop.open_text("notepad.txt", "#####\n")
    reload_once_kept(desktop).visit("blast").press("Start")
    desktop.wait_for("Mine", "#name")


def test_the_largest_pack_is_kept_and_pushes_nothing_out(new_tab):
    small = new_tab().visit("blast")
    small.open_text("small.blast", "title: Small\nbombs: 7\n12\n")
    large = new_tab().visit("blast")
    large.open_text("large.blast", "title: Large\nbombs: 7\n12\n".ljust(2 ** 24 - 1) + "\n")
    reload_once_kept(large).press("Start")
    large.wait_for("Large", "#name")
    assert large.script("return JSON.stringify(localStorage).length") < 10_000
    small.raise_it()
    small.reload().press("Start")
    small.wait_for("Small", "#name")


def test_a_file_that_cannot_be_kept_plays_and_the_player_is_told(desktop):
    desktop.visit("blast").script(
        "IDBObjectStore.prototype.put = function () { this.transaction.abort(); }")
    desktop.open_text("mine.blast", "bombs: 7\n12\n")
    desktop.wait_for("cannot keep mine.blast", "#toast")


def test_persistence_is_asked_for_at_the_first_result(desktop):
    desktop.visit().wait_for("only in this browser, on this device. The browser may delete it")
    desktop.script(COUNT_REQUESTS)
    desktop.visit("blast").press("Start")
    desktop.script("document.dispatchEvent(new Event('visibilitychange'))")
    assert desktop.script("return asked") == 0
    desktop.script("""IDBObjectStore.prototype.put = function () { this.transaction.abort(); }""")
    desktop.open_text("one.blast", "bombs: 1\n11")
    desktop.keys(Keys.ENTER)
    desktop.wait_until(lambda: desktop.script("return asked") == 1, "the request")
