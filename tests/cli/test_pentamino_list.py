"""pentamino-cli list, and @id as a figure."""

import subprocess
import sys

from programs import ROOT, find_program


def test_list_gives_every_figure_an_id_of_its_own_that_opens_it(cli):
    figures = cli("pentamino-cli", "list", "--json").json
    ids = [figure["id"] for figure in figures]
    assert len(set(ids)) == len(ids)
    assert {"id": "ladder-1-3", "name": "Ladder 1-3", "rows": ["#####"] * 3, "pieces": "LNV",
            "distinct": 1} in figures
    for figure in figures[::100]:
        [shown] = cli("pentamino-cli", "show", "@" + figure["id"], "--json").json
        assert (shown["name"], shown["rows"]) == (figure["name"], figure["rows"])
    lines = cli("pentamino-cli", "list").out.splitlines()
    assert [line.split()[0] for line in lines] == ["@" + name for name in ids]


def test_a_challenge_is_solved_with_its_own_pieces(cli):
    [solution] = cli("pentamino-cli", "solve", "@ladder-2-4", "--json").json
    assert set("".join(solution["rows"])) == set("LPTV")


def test_saving_a_challenge_as_pmn_says_that_its_pieces_are_lost(cli, tmp_path):
    result = cli("pentamino-cli", "convert", "@ladder-1-3", tmp_path / "step.pmn")
    assert result.code == 0
    assert "list of pieces" in result.err


def test_an_unknown_id_is_unusable(cli):
    result = cli("pentamino-cli", "count", "@no-such-figure")
    assert (result.code, result.out) == (2, "")
    assert "@no-such-figure: no figure has that id" in result.err


def test_the_tool_makes_the_ladder_that_is_built_in():
    tool = [sys.executable, ROOT / "tools" / "make_ladder.py", find_program("pentamino-cli")]
    assert subprocess.check_output(tool) == (ROOT / "data" / "ladder.txt").read_bytes()
