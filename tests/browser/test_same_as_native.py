"""The WebAssembly build counts, generates and converts as the native one does."""

import re

import pytest

DATES = ["2027-01-31", "2030-12-01"]


def set_date(tab, date):
    tab.before_each_load(f"""
        window.Date = class extends Date {{ constructor() {{ super('{date}T23:30'); }} }};""")


@pytest.mark.parametrize("date", DATES)
def test_the_daily_puzzle_is_the_same(desktop, cli, tmp_path, date):
    set_date(desktop, date)
    desktop.visit("blast").choose("Daily Puzzle")
    desktop.wait_for_stat("Date", date)
    desktop.choose("Save Levels As…")
    desktop.press("Download as .blast")
    seed = date.replace("-", "")
    cli("blast-cli", "generate", "--difficulty", 6, "--seed", seed, "-o", "a.blast")
    assert desktop.downloaded("Puzzle.blast") == (tmp_path / "a.blast").read_bytes()


def test_the_daily_figure_is_the_same(desktop, cli, tmp_path):
    set_date(desktop, DATES[0])
    desktop.visit("pentamino").choose("Daily Figure")
    desktop.wait_for(DATES[0], "#name")
    desktop.control("s")
    desktop.keys("daily.txt\n")
    cli("pentamino-cli", "convert", f"@daily-{DATES[0]}", "native.txt")
    assert desktop.downloaded("daily.txt") == (tmp_path / "native.txt").read_bytes()


@pytest.mark.parametrize("figure", ["6x10", "5x5", "@random-42"])
def test_select_mode_gives_the_same_counts(desktop, cli, tmp_path, figure):
    cli("pentamino-cli", "convert", figure, "figure.pmn")
    native = cli("pentamino-cli", "count", figure, "--json").json[0]
    desktop.visit("pentamino").open(tmp_path / "figure.pmn")
    desktop.wait_for("figure.pmn", "header")
    desktop.press("Draw")
    desktop.wait_for("can be filled in", "#note")
    counts = [int(number) for number in re.findall(r"\d+", desktop.text("#note"))]
    assert counts == [native["total"], native["distinct"]]


def test_names_pass_through_every_encoding_in_the_same_way(desktop, cli, tmp_path):
    desktop.visit("pentamino")
    for encoding in ("cp1251", "utf-16", "utf-8"):
        path = tmp_path / f"{encoding}.txt"
        path.write_text("name: Ёж № 5\n\n#####\n", encoding)
        desktop.open(path)
        desktop.wait_for(path.name, "header")
        assert desktop.text("#name") == "Ёж № 5"
    desktop.choose("Save As…")
    desktop.press("Download as .pmn")
    cli("pentamino-cli", "convert", path, "native.pmn")
    assert desktop.downloaded("utf-8.pmn") == (tmp_path / "native.pmn").read_bytes()
