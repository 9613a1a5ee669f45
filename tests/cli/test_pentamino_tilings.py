"""pentamino-cli on other pieces, free holes and solids."""

import os
import pty
import select
import signal
from xml.etree import ElementTree

import pytest

from programs import PATIENCE

OWN_PIECES = ("name: Own\npiece: A ###/###\npiece: B ##/#.\npieces: A B*2 I1\nflip: no\nholes: 2\n"
              "placed: B 1,1 2,1 1,2\n\n#####\n#####\n#####\n")
SOLID = "pieces: L3*4\n\n###\n###\n--\n###\n###\n"
ENDLESS = ["9x10", "--no-flip"]


@pytest.fixture
def penta(cli):
    return lambda *args, **settings: cli("pentamino-cli", *args, **settings)


def cells_of(drawing):
    layers = drawing["layers"] if "layers" in drawing else [drawing["rows"]]
    return {(x, y, z)[:3 if "layers" in drawing else 2]: mark
            for z, rows in enumerate(layers, 1) for y, row in enumerate(rows, 1)
            for x, mark in enumerate(row, 1) if mark != "."}


def texts_in(path):
    return [text.text for text in ElementTree.parse(path).iterfind(".//{*}text")]


@pytest.mark.parametrize("arguments, total, distinct", [
    (["2x3x10"], 96, 12),
    (["3x3x3", "--pieces", "soma"], 11520, 240),
    (["3x30", "--no-flip"], 184, 46),
    (["5x6", "--pieces", "tetrominoes", "--no-flip", "--holes", 2], 1768, 442),
    (["8x8", "--pieces", "I2*", "--memory", 1], 12988816, 1629189),
    (["2x5", "--pieces", "LL"], 2, 1),
    (["6x10", "--border"], 8, 2),
    (["6x10", "--no-crossroads"], 2252, 563),
    (["2x2x2", "--pieces", "I2*", "--no-crossroads"], 6, 1),
    (["3x3x3", "--pieces", "I1*", "--border"], 0, 0),
])
def test_options_set_the_rules_of_a_count(penta, arguments, total, distinct):
    result = penta("count", *arguments, "--json")
    assert (result.code, result.err) == (0, "")
    assert result.json == [{"figure": arguments[0], "total": total, "distinct": distinct}]


def test_solve_keeps_only_what_the_filters_allow(penta):
    assert len(penta("solve", "6x10", "--distinct", "--border", "--json").json) == 2
    result = penta("solve", "2x2", "--pieces", "I1*", "--no-crossroads")
    assert result.code == 1 and "can be filled, but" in result.out


@pytest.mark.parametrize("arguments, text, holes", [
    (["3x20"], "", 0), (["8x8", "--holes", 4], "", 4), (["3x4x5"], "", 0), (["-"], SOLID, 0),
    (["10x15", "--pieces", "Y*"], "", 0), (["@classic-hexomino-square"], "", 0),
    (["9x10", "--no-flip"], "", 0), (["-"], OWN_PIECES, 2),
])
def test_placements_agree_with_the_drawing(penta, arguments, text, holes):
    [figure] = penta("show", *arguments, "--json", stdin=text).json
    [solution] = penta("solve", *arguments, "--json", stdin=text).json
    marks = cells_of(solution)
    pieces = solution["placements"]
    owner = {tuple(cell): index for index, piece in enumerate(pieces) for cell in piece["cells"]}
    assert marks.keys() == cells_of(figure).keys()
    assert owner.keys() == {cell for cell, mark in marks.items() if mark != "#"}
    assert sum(len(piece["cells"]) for piece in pieces) == len(marks) - holes
    for cell in owner:
        for axis in range(len(cell)):
            beside = (*cell[:axis], cell[axis] + 1, *cell[axis + 1:])
            if beside in owner:
                assert (marks[beside] == marks[cell]) == (owner[beside] == owner[cell])
    names = [piece["piece"] for piece in pieces]
    for name, piece in zip(names, pieces):
        if len(name) == 1 and names.count(name) == 1:
            assert marks[tuple(piece["cells"][0])] == name


def test_placements_in_a_saved_game_count_from_the_corner_of_the_field(penta, samples):
    [solution] = penta("solve", samples / "pentamino/half-done.pmn", "--json").json
    for piece in solution["placements"]:
        assert {cells_of(solution)[tuple(cell)] for cell in piece["cells"]} == {piece["piece"]}


def test_show_gives_the_layers_and_the_rules(penta):
    assert penta("show", "-", "--holes", 3, stdin=SOLID).out == (
        "###\n###\n--\n###\n###\n\nThe figure has 12 cells, with 9 left to cover.\n"
        "Pieces that may be used: L3*4\n3 cells stay empty.\n")
    assert penta("show", "-", "--json", stdin=OWN_PIECES).json == [{
        "name": "Own", "select_mode": False, "rows": ["BB###", "B####", "#####"],
        "pieces": "A B*2 I1", "holes": 2, "flip": False,
        "placements": [{"piece": "B", "cells": [[1, 1], [2, 1], [1, 2]]}]}]


@pytest.mark.parametrize("arguments, text, words", [
    (["8x8"], "", 'use "holes: 4"'),
    (["4x4x4"], "", 'use "holes: 4"'),
    (["4x5", "--pieces", "tetrominoes"], "", "like a chessboard"),
    (["-", "--pieces", "I2*"], ".###\n####\n####\n###.\n", "like a chessboard"),
])
def test_a_reason_is_given_for_no_solution(penta, arguments, text, words):
    result = penta("solve", *arguments, "--json", stdin=text)
    assert result.code == 1 and result.json[0]["rows"] is None
    assert words in result.json[0]["reason"]


@pytest.mark.parametrize("arguments, words", [
    (["count", "17x16x16"], "from 1 to 4096 cells"),
    (["solve", "65x2", "--pieces", "I2*"], "at most 64 on a side"),
    (["count", "14x14", "--pieces", "I2*"], "too many to count"),
    (["show", "2x2", "--holes", 5], "holes from 0 to 4"),
    (["convert", "3x4x5", "a.pmn"], "This figure is a solid."),
    (["solve", "8x8", "--holes", 4, "-o", "a.pmn"], "This figure has free holes."),
    (["convert", "3x30", "--no-flip", "a.pmn"], "may not be flipped"),
    (["convert", "5x10", "--pieces", "Y*", "a.pmn"], "This figure has other pieces."),
    (["convert", "3x4x5", "a.doc"], "must end in"),
])
def test_what_is_past_a_limit_is_refused(penta, tmp_path, arguments, words):
    result = penta(*arguments)
    assert (result.code, result.out, list(tmp_path.iterdir())) == (2, "", [])
    assert words in result.err


@pytest.mark.parametrize("text", [SOLID, OWN_PIECES])
def test_a_problem_and_its_solution_are_saved_whole(penta, text):
    assert penta("convert", "-", "a.txt", stdin=text).code == 0
    assert penta("show", "a.txt", "--json").json == penta("show", "-", "--json", stdin=text).json
    [solution] = penta("solve", "a.txt", "--json", "-o", "b.txt").json
    assert penta("check", "a.txt", "b.txt").code == 0
    assert penta("solve", "b.txt", "--all", "--json").json == [solution]
    assert "is solved" in penta("show", "b.txt").out


def test_check_reads_a_file_with_the_options(penta):
    assert penta("check", "-", stdin="#" * 40 + "\n").code == 1
    assert penta("check", "-", "--pieces", "I*", stdin="#" * 40 + "\n").code == 0


def test_a_solid_is_drawn_as_layers_and_exploded(penta, tmp_path):
    [solution] = penta("solve", "@classic-soma", "--json", "-o", "a.svg").json
    texts = texts_in(tmp_path / "a.svg")
    assert {"Soma Cube", "Solved", "Layer 1", "Layer 3"} <= set(texts)
    for piece in solution["placements"]:
        assert texts.count(piece["piece"]) == len({z for _, _, z in piece["cells"]}) + 1


def test_other_figures_and_lists_are_drawn(penta, tmp_path):
    assert penta("convert", "-", "a.svg", stdin=OWN_PIECES).code == 0
    assert texts_in(tmp_path / "a.svg") == ["Own", "10 cells to cover", "B"]
    assert penta("solve", "5x10", "--pieces", "Y*", "--distinct", "-o", "b.svg").code == 0
    assert "4 distinct solutions" in texts_in(tmp_path / "b.svg")


def test_time_runs_out_with_exit_code_3(penta):
    result = penta("count", *ENDLESS, "--time", 0.05, "--json")
    assert result.code == 3 and result.json[0]["complete"] is False
    result = penta("solve", *ENDLESS, "--all", "--time", 0.05)
    assert result.code == 3 and "Stopped after" in result.err


def test_a_long_count_shows_an_estimate_and_ctrl_c_stops_it(start):
    screen, terminal = pty.openpty()
    with start("pentamino-cli", "count", *ENDLESS, "--threads=1", stderr=terminal) as process:
        shown = b""
        while b" to go" not in shown and select.select([screen], [], [], PATIENCE)[0]:
            shown += os.read(screen, 65536)
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=PATIENCE)
    os.close(screen)
    os.close(terminal)
    assert b" to go. Ctrl-C stops." in shown
    assert process.returncode == 3 and b"stopped after" in out


def test_only_list_all_has_the_classics(penta):
    plain, everything = penta("list", "--json").json, penta("list", "--all", "--json").json
    classics = {each["id"]: each for each in everything if each["id"].startswith("classic-")}
    assert len(classics) >= 30 and not classics.keys() & {each["id"] for each in plain}
    assert all(each["description"].endswith(".") for each in classics.values())
    soma = classics["classic-soma"]
    assert (soma["pieces"], soma["distinct"], len(soma["layers"])) == ("soma", 240, 3)
    assert classics["classic-hexomino-square"]["distinct"] is None
    assert soma["description"] in penta("list", "--all").out
