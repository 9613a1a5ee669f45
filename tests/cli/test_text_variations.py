"""Both text formats, as editors and spreadsheets save them, through the real programs."""

import csv
import io

import pytest

LEVEL = ["title: Мост, 1", "bombs: 2", "", ".1.", "212", "*=>"]
FIGURE = ["name: Мост, 1", "", "##.#.#", "######", "LLLL..", "L....."]
FORMATS = {
    "level": ("blast-cli", LEVEL, {"title": "Мост, 1", "bombs": 2, "rows": LEVEL[3:]}),
    "figure": ("pentamino-cli", FIGURE, {"name": "Мост, 1", "rows": FIGURE[2:]}),
}


def typed(lines, end="\n", indent=""):
    return "".join(indent + line + end for line in lines)


def spreadsheet(lines, **dialect):
    width = len(lines[-1])
    out = io.StringIO()
    for line in lines:
        cells = [line] if ":" in line else [cell.strip(".") for cell in line]
        csv.writer(out, **dialect).writerow(cells + [""] * (width - len(cells)))
    return out.getvalue().encode("utf-8-sig")


def spaced(lines):
    return typed(line if ":" in line else " ".join(line) for line in lines).encode()


SILENT = {
    "plain": lambda lines: typed(lines).encode(),
    "no final newline": lambda lines: "\n".join(lines).encode(),
    "CRLF and DOS padding": lambda lines: typed(lines, "\r\n").encode() + b"\x1a\0\0",
    "CR": lambda lines: typed(lines, "\r").encode(),
    "UTF-16": lambda lines: typed(lines, "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda lines: ("\ufeff" + typed(lines)).encode("utf-16-be"),
    "blanks all round": lambda lines: typed(["", *lines, ""], " \t\n", "    ").encode(),
    "no-break spaces": lambda lines: typed(lines, "\u00a0\n", "\u00a0").encode(),
    "short rows": lambda lines: typed(line.rstrip(".") for line in lines).encode(),
    "commas": spreadsheet,
    "semicolons": lambda lines: spreadsheet(lines, delimiter=";"),
    "tabs": lambda lines: spreadsheet(lines, delimiter="\t"),
    "every cell quoted": lambda lines: spreadsheet(lines, quoting=csv.QUOTE_ALL),
    "spaces between cells": spaced,
}
NOTED = {
    "Windows-1251": lambda lines: typed(lines).encode("cp1251"),
    "sep=": lambda lines: b"sep=;\r\n" + spreadsheet(lines, delimiter=";")[3:],
    "source": lambda lines: typed(["source: me", *lines]).encode(),
    "title": lambda lines: typed([lines[0].split(": ")[1], *lines[1:]]).encode(),
}


def show(cli, kind, dress):
    """Checks the value, and returns the notes."""
    program, lines, expected = FORMATS[kind]
    result = cli(program, "show", "-", "--json", stdin=dress(lines))
    assert result.code == 0, result.err
    assert [{key: shown[key] for key in expected} for shown in result.json] == [expected]
    return result.err


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("variation", SILENT)
def test_a_variation_makes_no_difference(cli, kind, variation):
    assert not show(cli, kind, SILENT[variation])


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("variation", NOTED)
def test_a_guess_or_a_skipped_line_gets_a_note(cli, kind, variation):
    assert variation in show(cli, kind, NOTED[variation])


@pytest.mark.parametrize("kind", FORMATS)
def test_a_mistyped_first_row_is_a_fault_with_its_place(cli, tmp_path, kind):
    program, lines, expected = FORMATS[kind]
    first = lines.index(expected["rows"][0])
    (tmp_path / "typo.txt").write_bytes(
        typed([*lines[:first], lines[first][:2] + "?", *lines[first + 1:]]).encode()
    )
    result = cli(program, "check", "typo.txt", "--json")
    assert result.code == 1
    [error] = result.json[0]["errors"]
    assert "typo.txt" in error["message"]
    assert f"line {first + 1}, column 3" in error["message"]
    assert "“?”" in error["message"]


def test_a_huge_file_of_faults_gives_a_short_answer(cli):
    result = cli("blast-cli", "check", "-", stdin=b"bombs: 1\n" + b"a: b\n1?\n" * 2_000_000)
    assert result.code == 1
    assert len((result.out + result.err).splitlines()) < 30
