"""Blast in the browser. Blocks are found on the canvas by their colours."""

from selenium.webdriver.common.keys import Keys

RED, BLUE, YELLOW, PURPLE = 0xE5493A, 0x38A0F5, 0xF9BE32, 0x7238BE
HINT = 0x12C46B


def test_a_level_is_won_with_a_reload_and_a_hint_on_the_way(tab):
    tab.visit().press("Blast")
    tab.press("Start")
    tab.tap(tab.find(RED).at())
    tab.wait_for_stat("Blasts", 1)

    tab.reload().press("Continue")
    tab.wait_for_stat("Blasts", 1)
    assert not tab.look_for(RED)
    tab.press("Undo")
    tab.find(RED)
    tab.press("Redo")

    assert not tab.look_for(HINT)
    tab.press("Hint")
    tab.wait_for("Hint 1 of 2")
    tab.press("Hint")
    tab.wait_for("Hint: blast")
    tab.tap(tab.find(HINT).at())
    tab.wait_for_stat("Blasts", 2)
    tab.tap((tab.look_for(BLUE) or tab.find(YELLOW)).at(0.4, 0.4))
    tab.wait_for("Level 1 passed with help")
    tab.press("Next Level")
    tab.reload().press("Continue")
    tab.wait_for_stat("Level", 2)


def test_a_code_opens_its_level_and_the_keyboard_wins_one_with_fans(desktop, cli):
    desktop.visit("blast").keys(Keys.DOWN, Keys.ENTER, "00000", Keys.ENTER)
    desktop.wait_until(lambda: desktop.script("return card.querySelector('[data-tone=bad]')"))
    assert desktop.script("return card.querySelector('input').value") == "00000"
    desktop.control("a")
    desktop.keys(cli("blast-cli", "show", "@campaign", "--level", 77, "--json").json[0]["code"],
                 Keys.ENTER)
    desktop.wait_for_stat("Level", 77)

    desktop.choose("Levels with Fans")
    for move in cli("blast-cli", "solve", "@fans", "--level", 1, "--json").json[0]["moves"]:
        x, y = map(int, move.split(","))
        desktop.keys(Keys.HOME, Keys.PAGE_UP, Keys.RIGHT * (x - 1), Keys.DOWN * (y - 1), Keys.ENTER)
    desktop.wait_for("Level 1 passed!")


def test_the_largest_map_is_played_by_pinching_panning_and_tapping(phone):
    rows = ["1" * 37] * 18 + ["1" * 36 + "5"]
    phone.visit("blast").press("Start")
    phone.open_text("largest.blast", "bombs: 2\n" + "\n".join(rows))
    assert phone.find(PURPLE).width < 10
    phone.pinch((180, 260), 40, 80, 120, 160)
    assert not phone.look_for(PURPLE)
    for _ in range(3):
        phone.drag((340, 400), (200, 300), (20, 150))
    phone.wait_for_stat("Blasts", 0)
    block = phone.find(PURPLE)
    assert block.width > 24
    phone.double_tap(block.at())
    phone.wait_for_stat("Blasts", 1)
    assert not phone.look_for(PURPLE)

    while phone.button("Zoom Out"):
        phone.press("Zoom Out")
    phone.double_tap((180, 260))
    phone.wait_for("passed!")


def test_a_pack_survives_a_reload_and_downloads_in_both_formats(tab, samples, cli, tmp_path):
    original = samples / "blast" / "three.lvl"
    tab.visit("blast").press("Start")
    tab.open(original)
    tab.wait_for("three.lvl", "header")
    tab.reload().choose("Save Levels As…")
    tab.press("Download as .lvl")
    assert tab.downloaded("three.lvl") == original.read_bytes()
    tab.choose("Save Levels As…")
    tab.keys("mine", Keys.ENTER)
    cli("blast-cli", "convert", original, "native.blast")
    assert tab.downloaded("mine.blast") == (tmp_path / "native.blast").read_bytes()


def test_a_damaged_file_does_not_replace_the_open_pack_of_its_name(desktop, tmp_path):
    desktop.visit("blast").open_text("mine.blast", "bombs: 7\n1234\n")
    desktop.keys(Keys.ENTER)
    desktop.wait_for_stat("Bombs", 6)
    (tmp_path / "mine.blast").write_text("bombs: x\n1234\n")
    desktop.open(tmp_path / "mine.blast")
    desktop.wait_for("cannot be opened", "#card")
    desktop.reload().press("Continue")
    desktop.wait_for_stat("Bombs", 6)


def test_a_hint_is_sought_in_a_worker_and_can_be_stopped(desktop, samples):
    # A search that never ends, whatever the machine's speed.
    desktop.before_each_load("""
        window.seen = [];
        Worker.prototype.postMessage = () => seen.push('post');
        Worker.prototype.terminate = () => seen.push('end');""")
    desktop.visit("blast").press("Start")
    desktop.open(samples / "blast" / "largest.lvl")
    desktop.wait_for_stat("Bombs", 99)
    desktop.press("Hint")
    desktop.press("Stop the Search or Solution")
    desktop.wait_until(lambda: desktop.script("return seen.slice(-2)") == ["post", "end"])
