"""What holds for the terminal itself, whatever is played."""

import os
import re
import signal
import time
from pathlib import Path

import pytest

from tmux_pane import eventually


def place_a_piece(pane):
    pane.play("pentamino-cli play")
    pane.press("n", "Enter")
    pane.see("Pieces 1/12")


@pytest.mark.parametrize("how, status", [("q", 0), ("C-q", 0), ("C-c", 0), (signal.SIGTERM, 143),
                                         (signal.SIGINT, 130), (signal.SIGHUP, 129)])
def test_every_way_out_restores_the_terminal_and_keeps_the_game(pane, how, status):
    pane.enter("before=$(stty -g)")
    place_a_piece(pane)
    assert pane.modes() == "110"
    if isinstance(how, str):
        pane.press(how)
    else:
        os.kill(pane.game_process(), how)
    pane.see_restored()
    pane.enter('echo "status $?"; [ "$before" = "$(stty -g)" ] && echo same-$((1 + 1))')
    pane.see(f"status {status}", "same-2")
    pane.play("pentamino-cli play")
    pane.see("Pieces 1/12")


def test_closing_the_terminal_ends_the_game_and_keeps_it(pane):
    place_a_piece(pane)
    while_running = Path(f"/proc/{pane.game_process()}/cwd")
    pane.tmux("new-window", "-d", "env", "TERM=xterm-256color", "bash", "--norc", "--noprofile")
    pane.tmux("kill-window")
    eventually(lambda: not while_running.exists(), lambda: "the game is still running")
    pane.play("pentamino-cli play")
    pane.see("Pieces 1/12")


def test_suspending_stores_the_game_and_it_comes_back_at_the_new_size(pane, home):
    pane.play("pentamino-cli play")
    pane.press("F2")
    pane.type("Nap\r\x1a")
    pane.see("Stopped")
    pane.see_restored()
    assert any(b"Nap" in file.read_bytes() for file in home.glob("state/*/pentamino*"))
    pane.resize(100, 30)
    pane.play("fg")
    assert pane.find("M Menu") == (93, 0)
    assert pane.modes() == "110"
    pane.press("n", "Enter")
    pane.see("Pieces 1/12")


@pytest.mark.parametrize("program, keys", [("pentamino-cli", ["C-n", "F2", "C-o", "w", "m", "?"]),
                                           ("blast-cli", ["Enter", "l", "c", "m", "F1"])])
def test_any_size_is_survived_on_every_page(pane, program, keys):
    pane.play(f"{program} play")
    for key in keys:
        pane.press(key)
        for size in [(1, 1), (3, 2), (9, 5), (75, 2), (200, 60), (80, 24)]:
            pane.resize(*size)
            os.kill(pane.game_process(), signal.SIGWINCH)
            time.sleep(0.05)
        if key != "Enter":
            pane.press("Escape")
            time.sleep(0.1)
        pane.see("M Menu")


@pytest.mark.parametrize("setting", ["NO_COLOR=1", "TERM=vt100"])
def test_no_colour_is_sent_where_none_is_wanted(pane, setting):
    pane.play(f"{setting} pentamino-cli play")
    pane.see("####", "TTTTTT")
    assert not re.search(r"\033\[([0-9;]*;)?[34][0-8][;m]", pane.screen("-e"))


def test_only_ascii_is_sent_in_the_c_locale(pane, tmp_path):
    (tmp_path / "named.txt").write_text("name: Кот\n#####\n", "utf-8")
    pane.play("LANG=C pentamino-cli play named.txt")
    pane.see("New...", "+---", "???")
    assert pane.screen().isascii()


def test_a_wide_name_ends_at_the_margin(pane):
    pane.play("pentamino-cli play")
    pane.press("F2")
    pane.enter("五格骨牌")
    pane.see_no("Rename the field")
    assert pane.find("五格骨牌")[0] == 80 - 1 - 8


def test_control_characters_in_a_name_never_reach_the_terminal(pane, tmp_path):
    (tmp_path / "a\033]2;taken\007.txt").write_text("#####\n")
    pane.resize(140, 24)
    pane.play("pentamino-cli play a*.txt")
    pane.see("a�]2;taken�.txt")
    pane.press("C-o", "Tab")
    pane.see("File a�]2;taken�.txt")
    assert "taken" not in pane.ask("#{pane_title}")


def test_an_idle_game_never_wakes(pane):
    pane.play("blast-cli play")
    status = Path(f"/proc/{pane.game_process()}/status")

    def sleeps_for_a_second():
        before = re.findall(r"ctxt_switches:.*", status.read_text())
        time.sleep(1)
        now = status.read_text()
        return "sleeping" in now and re.findall(r"ctxt_switches:.*", now) == before

    eventually(sleeps_for_a_second, status.read_text)


@pytest.mark.parametrize("command, message", [
    ("TERM=dumb blast-cli play", "TERM names no terminal"),
    # ncurses itself leaks a block when it finds no description.
    ("ASAN_OPTIONS=detect_leaks=0 TERM=unheard-of blast-cli play", "TERM names no terminal"),
    ("blast-cli play missing.lvl", "missing.lvl: "),
    ("pentamino-cli play missing.pmn", "missing.pmn: "),
    ("pentamino-cli play -", "cannot open '-'"),
])
def test_what_cannot_be_played_is_refused_in_plain_text(pane, command, message):
    pane.enter(f'{command}; echo "status $?"')
    pane.see(message, "status 2")
    pane.see_restored()


@pytest.mark.parametrize("program", ["blast-cli", "pentamino-cli"])
def test_without_a_terminal_play_says_that_it_needs_one(cli, program):
    result = cli(program, "play")
    assert (result.code, result.out) == (2, "")
    assert "needs a terminal" in result.err
