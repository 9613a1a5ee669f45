"""What the command lines say before, or instead of, losing something."""
import pytest

LEVELS = "// First\nbombs: 1\n11\n\n// Second\nbombs: 1\n22\n"


@pytest.mark.parametrize("source", ["in.blast", "-"])
@pytest.mark.parametrize("out", ["out.blast", "out.lvl"])
def test_converting_levels_names_the_comments_that_it_drops(cli, tmp_path, source, out):
    (tmp_path / "in.blast").write_text(LEVELS)
    result = cli("blast-cli", "convert", source, out, stdin=LEVELS)
    assert result.code == 0
    assert "The comments on lines 1, 5 are left out." in result.err


def test_converting_a_figure_names_the_comments_that_it_drops(cli):
    result = cli("pentamino-cli", "convert", "-", "out.txt", stdin="#####\n// Mine\n")
    assert result.code == 0
    assert "line 2" in result.err and "comment" in result.err


@pytest.mark.parametrize("words", ["blast-cli generate --seed 1 --json -o gone/new.blast",
                                   "pentamino-cli solve 3x20 -o gone/new.txt"])
def test_an_unwritable_path_is_found_before_the_work(cli, words):
    result = cli(*words.split())
    assert (result.code, result.out) == (2, "")
    assert "gone/new" in result.err
