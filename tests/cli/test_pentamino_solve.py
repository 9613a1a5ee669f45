"""pentamino-cli solve and count."""

import json
import os
import pty
import signal
import time

import pytest

from programs import PATIENCE


@pytest.fixture
def penta(cli):
    return lambda *args, **settings: cli("pentamino-cli", *args, **settings)


def drawings(result):
    return [tuple(line["rows"]) for line in result.json]


@pytest.mark.parametrize("threads, portable", [(1, None), (2, "1")])
def test_count_gives_a_line_for_each_figure(penta, threads, portable):
    result = penta("count", "20x3", "2x7", "--json", "--threads", threads,
                   env={"PENTABLAST_PORTABLE": portable})
    assert (result.code, result.err) == (0, "")
    assert result.json == [{"figure": "20x3", "total": 8, "distinct": 2},
                           {"figure": "2x7", "total": 0, "distinct": 0}]


def test_count_goes_on_after_a_figure_that_it_cannot_use(penta):
    result = penta("count", "missing.txt", "1x5", "1x4")
    assert result.code == 2 and "missing.txt" in result.err
    assert result.out == ("1x5: 1 solution, 1 distinct.\n1x4: 0 solutions. "
                          "The figure has 4 cells, which is not a multiple of five.\n")


@pytest.mark.parametrize("command", ["solve", "count"])
def test_a_field_with_no_figure_is_an_error(penta, samples, command):
    result = penta(command, samples / "pentamino/empty.pmn", "--json")
    assert (result.code, result.out) == (2, "")
    assert "empty.pmn: No cell is marked" in result.err


@pytest.mark.parametrize("options, expected", [
    ([], 1), (["--all"], 28), (["--distinct"], 7), (["--all", "--distinct"], 7),
    (["--limit", 3], 3), (["--all", "--limit", 28], 28), (["--distinct", "--limit", 99], 7),
    (["--all", "--pieces", "u, p,F"], 4),
])
def test_options_choose_how_many_solutions_are_listed(penta, options, expected):
    result = penta("solve", "5x3", "--json", *options)
    assert result.code == 0
    assert len(drawings(result)) == len(set(drawings(result))) == expected
    assert all(len(rows) == 3 and "".join(rows).isalpha() for rows in drawings(result))


def test_a_saved_game_is_finished_in_place(penta, samples):
    game = samples / "pentamino/half-done.pmn"
    [before] = drawings(penta("show", game, "--json"))
    [after] = drawings(penta("solve", game, "--json", "-o", "done.pmn"))
    assert len(after) == 24
    for old, new in zip("".join(before), "".join(after)):
        assert new.isalpha() if old == "#" else new == old
    assert drawings(penta("show", "done.pmn", "--json")) == [after]


def test_a_reason_names_cells_as_they_are_shown(penta, tmp_path):
    assert penta("convert", "-", "a.pmn", stdin="#####.####.#\n").code == 0
    for source, cell in [("-", "7,1"), ("a.pmn", "14,12")]:
        result = penta("solve", source, "--json", "-o", "out.txt", stdin="#####.####.#\n")
        assert result.code == 1
        assert result.json == [{"rows": None, "reason": (
            f"The region at {cell} has 4 cells, which is not a multiple of five.")}]
    assert not (tmp_path / "out.txt").exists()


def test_several_solutions_are_saved_as_texts_one_after_another(penta, tmp_path):
    result = penta("solve", "3x20", "--distinct", "-o", "all.txt")
    first, second = result.out.split("\n\n")
    assert (tmp_path / "all.txt").read_text() == f"name: 3x20\n\n{first}\n\nname: 3x20\n\n{second}"


def test_a_pmn_file_takes_a_list_of_one(penta, tmp_path):
    assert penta("solve", "1x5", "--all", "-o", "one.pmn").code == 0
    assert (tmp_path / "one.pmn").stat().st_size == 934


@pytest.mark.parametrize("options, words", [
    (["--all", "-o", "a.pmn"], "holds one solution"),
    (["-o", "a.doc"], "must end in"),
    (["--pieces", "LQ"], "but found “LQ”"),
    (["--pieces", ""], "Expected pieces"),
    (["--holes", -1], "--holes needs"),
    (["--time", "soon"], "--time needs"),
    (["--limit", 0], "--limit needs"),
    (["--threads", 0], "--threads needs"),
])
def test_wrong_usage_gives_no_results(penta, tmp_path, options, words):
    result = penta("solve", "3x5", *options)
    assert (result.code, result.out, list(tmp_path.iterdir())) == (2, "", [])
    assert words in result.err


def test_a_list_streams_and_ctrl_c_keeps_what_was_printed(start, tmp_path):
    with start("pentamino-cli", "solve", "5x10", "--all", "--json", "-o", "all.txt") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rest, messages = process.communicate(timeout=PATIENCE)
    listed = [json.loads(line) for line in (first + rest).splitlines()]
    assert process.returncode == 3 and len(listed) < 27804
    assert f"Stopped after {len(listed)} solution" in messages.decode()
    assert not (tmp_path / "all.txt").exists()


def test_a_terminal_shows_progress_after_a_second(start):
    screen, terminal = pty.openpty()
    with start("pentamino-cli", "solve", "4x10", "--all", stderr=terminal) as process:
        os.close(terminal)
        process.stdout.readline()
        time.sleep(1.05)
        process.communicate(timeout=PATIENCE)
    shown = os.read(screen, 65536)
    os.close(screen)
    assert b"Searching" in shown and shown.endswith(b"\r\033[K")
