"""What the window does for both games."""

import subprocess
import time
from pathlib import Path

import pytest

from driver import DARK, Window, State
from programs import BUILD
from screen import wait_until

GAMES = ["pentamino", "blast"]
LIGHT_BACKGROUND, DARK_BACKGROUND = 0xEEF0F5, 0x1B1D24


def start_playing(launch, game, **options):
    window = launch(game, **options)
    if game == "blast":
        window.keys("Return")
    return window


def wake_ups(window):
    status = Path(f"/proc/{window.process.pid}/status").read_text()
    return [line for line in status.splitlines() if "ctxt_switches" in line]


@pytest.mark.parametrize("game", GAMES)
def test_an_idle_window_falls_asleep(launch, game):
    window = start_playing(launch, game)
    window.keys("Right")

    def asleep():
        before = wake_ups(window)
        time.sleep(1.5)
        return wake_ups(window) == before

    window.wait_until(asleep, "a process that never wakes")


@pytest.mark.parametrize("game", GAMES)
def test_the_style_follows_the_system_and_a_switch_that_is_kept(launch, game):
    window = start_playing(launch, game, env=DARK)
    window.wait_for_colour(DARK_BACKGROUND)
    window.keys("ctrl+d")
    window.wait_for_colour(LIGHT_BACKGROUND)
    window.wait_until(lambda: State(window.state_folder / "settings").get("dark") == "0")


@pytest.mark.parametrize("game", GAMES)
def test_help_and_shortcuts_are_pages_that_escape_leaves(launch, game):
    window = launch(game)
    for key, title in [("F1", "How to Play"), ("ctrl+question", "Keyboard Shortcuts")]:
        window.keys(key)
        window.wait_for_title(title)
        window.keys("Escape")
        window.wait_until(lambda: title not in window.title)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_fits_a_phone_sized_window(launch, game):
    window = start_playing(launch, game)
    window.resize(450, 480)  # as when dragged: buttons give way as the window narrows
    box = window.resize(360, 480)
    assert box.width == 360 and box.height <= 490


@pytest.mark.parametrize("layout, code_of_q", [("ru", 24), ("fr", 38)])
def test_letter_keys_work_on_other_layouts(launch, screen, layout, code_of_q):
    screen.run("setxkbmap", layout)
    try:
        window = launch("blast")
        screen.xdotool("keydown", "37", "key", code_of_q, "keyup", "37")
        assert window.wait_for_exit() == 0
    finally:
        screen.run("setxkbmap", "us")


@pytest.mark.parametrize("game, file, title", [
    ("pentamino", "pentamino/half-done.pmn", "half-done.pmn"),
    ("blast", "blast/three.lvl", "three.lvl"),
])
def test_a_dropped_file_is_opened(launch, screen, samples, game, file, title):
    window = launch(game)
    command = [BUILD / "tests/window/drag-source", samples / file]
    with subprocess.Popen(command, env=window.environment) as process:
        try:
            source = Window(screen, wait_until(lambda: screen.windows_of(process.pid))[0])
            screen.xdotool("windowmove", "--sync", source.id, 1200, 800)
            source.settle()
            source.move(50, 50)
            source.press()
            for x in range(1200, 400, -100):
                screen.xdotool("mousemove", x, x // 2)
                window.screenshot()
            window.settle()
            source.release()
            window.wait_for_title(title)
        finally:
            process.kill()


@pytest.mark.parametrize("keys, game", [(["Return"], "Pentamino"), (["Right", "Return"], "Blast")])
def test_the_chooser_starts_either_game(launch, screen, keys, game):
    chooser = launch("pentablast")
    chooser.keys(*keys)
    window = chooser.dialog()
    chooser.wait_until(lambda: game in window.title)


@pytest.mark.parametrize("key", ["Escape", "ctrl+q", "ctrl+w"])
def test_the_chooser_closes_by_key(launch, key):
    chooser = launch("pentablast")
    chooser.keys(key)
    assert chooser.wait_for_exit() == 0
