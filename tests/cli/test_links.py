"""A link stands wherever a file is read."""

import pytest

from programs import ROOT

FORMS = ["pentablast:", "https://example.org/games/#"]


def fragment(game):
    return f"{game}/" + (ROOT / "tests/data/links" / f"{game}-1").read_text().strip()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game, ending", [("blast", "blast"), ("pentamino", "txt")])
def test_a_link_is_shown_and_converted(cli, tmp_path, game, ending, form):
    link = form + fragment(game)
    assert cli(f"{game}-cli", "show", link).code == 0
    assert cli(f"{game}-cli", "convert", link, tmp_path / f"a.{ending}").code == 0
    assert "<b>Ёж</b> & 100%s" in (tmp_path / f"a.{ending}").read_text()


@pytest.mark.parametrize("game, other", [("blast", "pentamino"), ("pentamino", "blast")])
def test_a_bad_link_is_explained(cli, game, other):
    for link, words in (fragment(game)[:-3], "cut short"), (fragment(other), other.title()):
        result = cli(f"{game}-cli", "solve", "pentablast:" + link)
        assert result.code == 2 and words in result.err
