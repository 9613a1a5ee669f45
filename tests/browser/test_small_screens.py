"""A tour of the screens on phones with little room: all is in sight, and made for a finger."""

import re

import pytest

from tab import SIZES, Box
from test_blast_page import RED
from test_page_languages import prefer_languages
from test_pentamino_page import FIGURE, SMALL

# What scrolls into sight along an axis is not lost along it, but the bars and the panel may not
# scroll. Words that end in "…" are not lost.
FAULTS = """
const faults = [];
const root = document.querySelector('dialog[open]') || document.querySelector('main:not([hidden])');
const check = (holds, fault, element) => holds || faults.push(
  `${fault}: ${element.ariaLabel || element.textContent.slice(0, 30) || element.id}`);
function inSight(element, box, [start, end, size, overflow]) {
  for (let outer = element; outer; outer = outer.parentElement) {
    const style = getComputedStyle(outer), room = outer.getBoundingClientRect();
    const scrolls = style[overflow] === 'auto' && !outer.closest('#bar') && outer.id !== 'panel';
    if (scrolls || style.textOverflow === 'ellipsis') box = room;
    const isInside = box[start] >= room[start] - 1 && box[end] <= room[end] + 1;
    if (style[overflow] !== 'visible' && !isInside) return false;
    if (style.position === 'fixed' || outer.id === 'menu') break;
  }
  return box[start] >= -1 && box[end] <= size + 1;
}
const AXES = [['left', 'right', arguments[0], 'overflowX'],
              ['top', 'bottom', arguments[1], 'overflowY']];
const fits = (element, box) => AXES.every((axis) => inSight(element, box, axis));
for (const control of root.querySelectorAll('button, a, input, select')) {
  const box = control.getBoundingClientRect();
  if (!box.width) continue;
  check(Math.min(box.width, box.height) >= 43.9, `${box.width} by ${box.height}`, control);
  check(fits(control.parentElement, box), 'off screen', control);
}
for (const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); texts.nextNode();) {
  const range = new Range(), element = texts.currentNode.parentElement;
  range.selectNode(texts.currentNode);
  const box = range.getBoundingClientRect();
  if (!box.width || element.matches('#speech, #details:not(:focus)')) continue;
  const middle = box.y + box.height / 2;
  const line = { left: box.left, right: box.right,
                 top: Math.min(middle, box.top + 6), bottom: Math.max(middle, box.bottom - 6) };
  check(fits(element, line), 'words cut off', element);
}
for (const row of document.querySelectorAll('#menu .foot button')) {
  const { x, y, width, height } = row.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  check(!width || row.contains(onTop), 'hidden', row);
}
for (const words of root.querySelectorAll('#status:not(:empty)'))
  check(!words.offsetWidth || words.offsetWidth >= 80, 'squeezed', words);
if (page.offsetWidth) check(page.offsetHeight >= 240, 'no room', page);
if (stage.offsetWidth)
  check(Math.min(stage.offsetWidth, stage.offsetHeight) >= 200, 'cramped', stage);
return faults;
"""

KEYS_OR_MOUSE = re.compile(
    r"\b(Ctrl|Shift|Esc|F1|Page Up|[Cc]lick\w*|mouse|wheel|[Kk]eys?|[Kk]eyboard|arrows|"
    r"[Pp]ress (Enter|[A-Z]))\b|\([A-Z]\)|клавиш|мышь|[Щщ]ёлкн")


def overlap(a: Box, b: Box):
    return (min(a.x + a.width, b.x + b.width) > max(a.x, b.x) and
            min(a.y + a.height, b.y + b.height) > max(a.y, b.y))


def tour(tab):
    """Yields the name of each screen while it is shown."""
    def act(action):
        tab.script("""document.querySelector(`[data-action='${arguments[0]}']:enabled`).click()""",
                   action)

    def card(button):
        tab.script("[...card.querySelectorAll('button')].at(arguments[0]).click()", button)

    def menu(game):
        tab.script("document.getElementById('menu-button').click()")
        yield f"{game} menu"
        tab.script("[...document.querySelectorAll('.submenu')].at(-1).firstChild.click()")
        yield f"{game} submenu"
        act("help")
        yield f"{game} help"
        act("dismiss")

    tab.visit()
    yield "start"
    tab.visit("blast").wait_until(lambda: tab.text("#card"))
    yield "title"
    act("about")
    yield "about"
    card(0)
    card(0)
    yield "level"
    yield from menu("Blast")
    act("solve")
    yield "question"
    card(1)
    act("levels")
    yield "levels"
    act("dismiss")
    tab.open_text("two.blast", "bombs: 1\n12\n\nbombs: 1\n11\n")
    tab.tap(tab.find(RED).at())
    tab.wait_until(lambda: tab.text("#card"))
    yield "lost"
    act("code")
    yield "code"
    card(1)
    tab.open_text("one.blast", "bombs: 1\n11\n")
    tab.tap(tab.find(RED).at(0.25))
    tab.wait_until(lambda: tab.text("#card"))
    yield "won"
    act("classic")
    yield "classic"
    act("about")
    yield "classic about"

    tab.visit("pentamino").find(FIGURE)
    yield "figure"
    yield from menu("Pentamino")
    act("new")
    yield "figures"
    act("tab-library")
    yield "library"
    act("dismiss")
    act("archive")
    yield "past days"
    act("dismiss")
    act("select")
    yield "drawing"
    act("choose-pieces")
    yield "pieces"
    assert not tab.script("return zoom.children.length"), "a slot is too small"
    act("sketch")
    yield "own piece"
    act("back")
    act("back")
    tab.open_text("small.txt", SMALL)
    figure = tab.find(FIGURE)
    act("solutions")
    tab.wait_until(lambda: tab.script("return !!document.querySelector('.tile')"))
    yield "solutions"
    act("dismiss")
    act("solve")
    card(0)
    tab.wait_until(lambda: tab.text("#card"))
    assert not overlap(tab.box("#card"), figure)
    yield "solved"
    act("save-as")
    yield "download"

    tab.visit("blast-editor")
    tab.wait_until(lambda: tab.script("return !!document.querySelector('.stepper')"))
    yield "editor"
    yield from menu("editor")
    tab.open_text("spare.blast",
                  "title: The long way round the mountain\nbombs: 6\n13..\n2131\n1223\n")
    tab.wait_until(lambda: tab.text("#details"))
    yield "verdict"
    tab.script("details.focus()")
    yield "analysis"
    tab.script("details.blur()")
    for dialog in "title", "generate":
        act(dialog)
        yield f"editor's {dialog}"
        card(-1)
    act("levels")
    yield "editor's levels"
    act("dismiss")
    act("suggest")
    tab.wait_until(lambda: tab.script("return game.dataset.page") == "gallery")
    yield "suggestions"
    act("dismiss")
    act("test")
    yield "test"


@pytest.mark.parametrize("size, text, tongue", [
    ("tall", 200, "en"), ("sideways", 150, "ru"), ("phone", 100, "ru")])
def test_everything_is_in_sight_fits_a_finger_and_speaks_of_no_keys(new_tab, size, text, tongue):
    tab = prefer_languages(new_tab(size), tongue)
    tab.command("Page.setFontSizes", fontSizes={"standard": 16 * text // 100})
    faults = []
    for screen in tour(tab):
        tab.frame()
        found = tab.script(FAULTS, *SIZES[size])
        if overlap(tab.box("#bar"), tab.box("#stats")):
            found.append("the palette lies on the panel")
        found += [match[0] for match in KEYS_OR_MOUSE.finditer(tab.text())]
        faults += [f"{screen}: {fault}" for fault in found]
    assert faults == []
    assert tab.script("return getComputedStyle(document.documentElement).fontSize") == \
        f"{16 * text // 100}px"
