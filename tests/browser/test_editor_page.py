"""The level editor, by mouse and by touch."""

RED, BLUE = 0xE5493A, 0x38A0F5
TWO = "title: Two\nbombs: 1\n1..\n"


def test_a_level_is_drawn_judged_saved_and_played(tab):
    tab.visit().press("Blast Editor")
    tab.wait_for("New Pack", "header")
    tab.open_text("mine.blast", TWO)
    tab.press("Blue Disc")
    red = tab.find(RED)
    tab.drag(red.at(1.6), red.at(2), red.at(2.7))
    assert tab.find(BLUE).width > 1.5 * red.width
    tab.wait_for("Proved impossible", "#panel")
    tab.press("One Bomb More")
    tab.wait_for("Passable with 2", "#panel")
    tab.choose("save")
    assert "bombs: 2" in (saved := tab.downloaded("mine.blast").decode()) and "\n122\n" in saved
    tab.visit("blast").wait_for("Campaign")
    tab.choose("my-packs")
    tab.press("mine.blast")
    tab.wait_for_stat("Bombs", 2)
    tab.choose("editor")
    tab.wait_for("Level 1 of 1", "header")
    assert "mine.blast" in tab.text("header")


def test_the_analysis_moves_nothing_and_opens_with_a_tap(new_tab):
    tab = new_tab("tall").visit("blast-editor")
    tab.wait_for("Draw some blocks", "#note")
    stage = tab.box("#stage")
    tab.open_text("idle.blast", "bombs: 2\n.!...=\n111!!!\n222222\n")
    tab.wait_for("Random play", "#details")
    assert tab.box("#stage") == stage
    closed = tab.box("#details")
    tab.tap(closed.at())
    tab.wait_until(lambda: tab.box("#details").height > 1.5 * closed.height, "the whole text")
    assert tab.box("#stage") == stage


def test_two_tabs_that_began_from_one_large_pack_each_keep_their_changes(new_tab):
    levels = "".join(f"bombs: {1 + n % 9}\n" + ("1" * 37 + "\n") * 19 + "\n" for n in range(60))
    first = new_tab().visit("blast-editor")
    first.open_text("large.blast", levels)
    first.keys("d")
    first.reload().wait_for("of 61", "header")
    own = first.script("return { ...sessionStorage }")
    second = new_tab().visit()
    second.script("Object.assign(sessionStorage, arguments[0])", own)
    second.reload().visit("blast-editor").wait_for("of 61", "header")
    second.keys("d", "d")
    second.reload().wait_for("of 63", "header")
    first.raise_it()
    first.keys("d")
    first.reload().wait_for("of 62", "header")
    second.raise_it()
    second.reload().wait_for("of 63", "header")
