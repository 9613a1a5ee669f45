"""Each program starts, with its data built in. tools/lint.sh runs these on an installed copy."""

import pytest


@pytest.mark.parametrize("program", ["pentamino", "blast"])
def test_a_game_opens_a_window_under_its_own_name(launch, program):
    window = launch(program)
    assert program in window.title.lower()


def test_the_editor_has_the_campaign_built_in(launch):
    launch("blast-editor", "@campaign").wait_for_title("Level 1 of 101")


def test_blast_cli_has_the_campaign_built_in(cli):
    result = cli("blast-cli", "check", "@campaign", "--json")
    assert result.code == 0
    assert result.json[0]["levels"] == 101


def test_pentamino_cli_shows_a_rectangle(cli):
    assert cli("pentamino-cli", "show", "3x20", "--json").json[0]["rows"] == ["#" * 20] * 3


@pytest.mark.parametrize("program", ["pentamino", "pentablast", "blast-editor"])
def test_a_window_gives_its_version_as_the_command_lines_do(cli, program):
    expected = cli("blast-cli", "--version").out.replace("blast-cli", program)
    assert cli(program, "--version").out == expected
