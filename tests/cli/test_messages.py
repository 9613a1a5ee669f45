"""How the errors of both command lines begin."""

import pytest


@pytest.mark.parametrize("words", [
    "blast-cli show @campaign --level 9999",
    "blast-cli convert @fans o.lvl",
    "blast-cli convert @campaign o.doc",
    "blast-cli generate --seed 1 -o o.doc",
    "pentamino-cli show missing.pmn",
    "pentamino-cli count 99x99",
    "pentamino-cli convert 6x10 o.doc",
    "pentamino-cli solve 6x10 -o nowhere/o.txt",
])
def test_an_error_without_a_number_begins_with_the_program(cli, words):
    program, *arguments = words.split()
    result = cli(program, *arguments)
    assert result.code == 2
    assert result.err.startswith(f"{program}: ") and result.err.count(f"{program}: ") == 1


@pytest.mark.parametrize("contents", [b"", b"\n", b" \r\n\r\n", b"\xef\xbb\xbf", b"\xff\xfe\n\0"])
def test_an_empty_figure_is_called_empty(cli, tmp_path, contents):
    (tmp_path / "a.txt").write_bytes(contents)
    for source, name in ("a.txt", "a.txt"), ("-", "standard input"):
        result = cli("pentamino-cli", "solve", source, stdin=contents)
        assert result.code == 2
        assert result.err == f"pentamino-cli: {name} is empty: it holds no game or figure.\n"


def test_an_empty_pack_is_called_empty(cli):
    result = cli("blast-cli", "show", "-")
    assert result.err.startswith("Error 1: standard input: ") and "empty" in result.err
