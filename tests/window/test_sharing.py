"""Links, playable pages and backups from a real window."""

import pytest

SHARING, SETTINGS = 7, 8
ADDRESS = "https://example.org/games/"


def choose(game, submenu, row):
    """Both count from 1, among the rows that can be chosen."""
    game.keys("F10")
    for keys in ["Down"] * (submenu - 1) + ["Return"], ["Down"] * row + ["Return"]:
        game.settle()
        game.keys(*keys)


@pytest.mark.parametrize("env, start", [({}, "pentablast:"),
                                        ({"PENTABLAST_ADDRESS": ADDRESS}, ADDRESS + "#")])
def test_share_copies_a_link_that_the_command_line_takes(launch, cli, env, start):
    game = launch("pentamino", "@ladder-1-3", env=env)
    game.screen.copy("")
    choose(game, SHARING, 1)
    link = game.wait_until(game.screen.clipboard, "a link")
    assert link.startswith(start + "pentamino/")
    assert "Ladder 1-3" in cli("pentamino-cli", "show", link).out


def test_a_playable_page_carries_the_figure(launch, tmp_path):
    game = launch("pentamino", "@ladder-1-3")
    choose(game, SHARING, 2)
    game.choose_file(tmp_path / "mine.html")
    game.wait_until((tmp_path / "mine.html").exists)
    assert "name: Ladder 1-3" in (tmp_path / "mine.html").read_text()


def test_a_backup_holds_the_game(launch, tmp_path):
    game = launch("pentamino", "@ladder-1-3")
    choose(game, SETTINGS, 4)
    game.choose_file(tmp_path / "mine.pentablast")
    game.wait_until((tmp_path / "mine.pentablast").exists)
    assert "name=Ladder 1-3" in (tmp_path / "mine.pentablast").read_text()
