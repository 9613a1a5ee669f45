"""blast-cli solve."""

import csv
import json
import os
import pty
import random
import select
import signal

import pytest

from programs import PATIENCE

EASY = "bombs: 1\n11\n*=\n"
HOPELESS = "bombs: 2\n123\n"
FAULTY = "bombs: 1\n1?\n"
# Won at once, but never proved.
HARD = "bombs: 99\n" + "".join(
    "".join(random.Random(row).choices("123", k=20)) + "\n" for row in range(12))


@pytest.fixture
def solve(cli):
    return lambda levels, *args: cli("blast-cli", "solve", "-", *args, stdin="\n".join(levels))


def answers(text):
    return [json.loads(line) for line in text.splitlines()]


def assert_wins(cli, pack, answer):
    replay = cli("blast-cli", "replay", pack, f"--level={answer['level']}", "--json",
                 *answer["moves"])
    [end] = answers(replay.out)
    assert (replay.code, end["state"], end["blasts"]) == (0, "won", answer["blasts"])


def test_moves_include_pick_ups_and_blasts_do_not(solve):
    result = solve(["bombs: 0\n1*\n"], "--json")
    assert (result.code, result.err) == (0, "")
    assert answers(result.out) == [{"level": 1, "result": "solved", "blasts": 1, "optimal": True,
                                    "lower_bound": 1, "moves": ["2,1", "1,1"]}]


def test_without_a_solution_blasts_and_moves_are_null(solve):
    hopeless, hard = answers(solve([HOPELESS, HARD], "--json", "--time=0").out)
    assert hopeless == {"level": 1, "result": "unsolvable", "blasts": None, "optimal": False,
                        "lower_bound": 3, "moves": None}
    assert hard == {"level": 2, "result": "unknown", "blasts": None, "optimal": False,
                    "lower_bound": hard["lower_bound"], "moves": None}


def test_people_are_told_what_is_proved_and_what_is_not(solve):
    assert solve([EASY, HOPELESS]).out == (
        "Level 1: 1 blast, proved to be the fewest.\n"
        "  1,1\n"
        "Level 2: cannot be won with the bombs that it has.\n")
    assert solve([HARD], "--time=0").out.startswith("Level 1: undecided. Any win takes at least ")
    assert " blasts. Any win takes at least " in solve([HARD], "--time=0.5").out


@pytest.mark.parametrize("levels, code, reported", [
    ([HARD], 3, [1]),
    ([HARD, HOPELESS], 1, [1, 2]),
    ([HOPELESS, HARD], 1, [1, 2]),
    ([HOPELESS, FAULTY, HARD], 2, [1, 3]),
])
def test_a_fault_outranks_unsolvable_which_outranks_unknown(solve, levels, code, reported):
    result = solve(levels, "--json", "--time=0")
    assert result.code == code
    assert [answer["level"] for answer in answers(result.out)] == reported
    assert bool(result.err) == (FAULTY in levels)


def test_one_level_is_solved_whatever_the_others_are(solve):
    levels = [FAULTY, EASY, HOPELESS]
    result = solve(levels, "--level=2", "--json")
    assert (result.code, [answer["level"] for answer in answers(result.out)]) == (0, [2])
    faulty = solve(levels, "--level=1")
    assert (faulty.code, faulty.out) == (2, "")


@pytest.mark.parametrize("option", [
    "--level=2", "--level=0", "--time=-1", "--time=soon", "--time=nan", "--threads=0", "--memory=0",
    "--memory=1GB",
])
def test_wrong_usage_is_explained_and_prints_no_result(solve, option):
    result = solve([EASY], option)
    assert (result.code, result.out) == (2, "")
    assert result.err


@pytest.mark.parametrize("options", [["--threads=1"], ["--threads=3", "--memory=1"]])
def test_every_level_of_a_pack_gets_moves_that_win(cli, options):
    result = cli("blast-cli", "solve", "@fans", "--json", "--time=1", *options)
    assert result.code == 0 and len(answers(result.out)) >= 10
    for answer in answers(result.out):
        assert_wins(cli, "@fans", answer)


def read_until(screen, text):
    shown = b""
    while text not in shown:
        assert select.select([screen], [], [], PATIENCE)[0]
        shown += os.read(screen, 4096)


def test_a_terminal_shows_progress_and_ctrl_c_prints_the_best_so_far(cli, start, tmp_path):
    (tmp_path / "pack.blast").write_text(f"{HARD}\n{EASY}")
    screen, terminal = pty.openpty()
    with start("blast-cli", "solve", "pack.blast", "--json", "--time=60",
               stderr=terminal) as process:
        read_until(screen, b"%. Level 1: best so far ")
        process.send_signal(signal.SIGINT)
        [answer] = answers(process.communicate(timeout=PATIENCE)[0])
        read_until(screen, b"Stopped before level 2.")
    os.close(terminal)
    os.close(screen)
    assert process.returncode == 3
    assert not answer["optimal"] and answer["lower_bound"] < answer["blasts"]
    assert_wins(cli, "pack.blast", answer)


def test_no_bound_on_a_former_board_exceeds_its_record(cli, shared):
    with open(shared / "former/best.tsv", newline="") as table:
        records = list(csv.DictReader(table, delimiter="\t"))
    result = cli("blast-cli", "solve", shared / "former/former.lvl", "--json", "--time=0.05")
    for record, answer in zip(records, answers(result.out), strict=True):
        # Board 14 is listed at 15, but both strategies prove that it takes 16.
        assert answer["lower_bound"] <= int(record["best"]) + (record["level"] == "14")
