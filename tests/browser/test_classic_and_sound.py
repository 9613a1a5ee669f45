"""Blast's classic screen, and sound, in the browser."""

from selenium.webdriver.common.keys import Keys

MARGIN, RED_BLOCK = 0x0000AA, 0xAA0000

CHANNEL_VALUES = """
const scene = document.getElementById('scene');
const { data } = scene.getContext('2d').getImageData(0, 0, scene.width - 1, scene.height - 1);
return [...new Set(data)].sort((a, b) => a - b);
"""

LISTEN = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  window.audio = this.context;
  heard.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
  start.call(this);
};
"""


def test_the_classic_screen_blends_no_colours_and_takes_taps(tab):
    tab.visit("blast").press("Start")
    tab.choose("Classic Screen")
    tab.find(MARGIN)
    assert tab.script(CHANNEL_VALUES) == [0x00, 0x55, 0xAA, 0xFF]
    tab.double_tap(tab.find(RED_BLOCK).at())
    tab.wait_for_stat("Blasts", 1)


def test_a_move_is_heard_unless_it_is_muted(desktop):
    desktop.before_each_load(LISTEN)
    desktop.visit("blast").press("Start")
    desktop.choose("Sound")
    desktop.keys(Keys.ENTER)
    assert desktop.script("return heard") == []
    desktop.choose("Sound")
    desktop.keys(Keys.ENTER)
    desktop.wait_until(lambda: desktop.script("return window.audio?.state == 'running'"))
    assert 0.05 < desktop.script("return heard")[0] < 0.9
