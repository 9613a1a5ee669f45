"""Pictures and printing from Pentamino's real window."""

import re
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

NAME = "<b>Ёж</b> & \"co\""
EXPORT_SHEET = (812, 27)
BLUE_OF_I = bytes.fromhex("4f8ff7")


@pytest.fixture
def game(launch, home, tmp_path):
    """It knows no printer but the one that writes a file."""
    settings = home / ".config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-print-backends=file\n")
    (tmp_path / "a.txt").write_text(f"name: {NAME}\npieces: ILPU\n#####\n#####\n#####\nIIIII\n")
    program = launch("pentamino", "a.txt")
    program.wait_for_title("a.txt")
    return program


def export(game, key, path):
    game.keys(key)
    game.choose_file(path)
    game.wait_until(path.exists)
    return path


def output(*command):
    return subprocess.check_output(command)


def words(pdf):
    return output("pdftotext", pdf, "-").decode()


def check_worksheet(pdf):
    info = output("pdfinfo", pdf).decode()
    assert re.search(r"Pages: +1\n", info) and re.search(r"\((A4|letter)\)", info)
    assert NAME in words(pdf) and "20 mm" in words(pdf)
    assert sorted(re.findall(r"^[A-Z]$", words(pdf), re.MULTILINE)) == list("ILPU")
    _, size, _, grey = output("pdftoppm", "-gray", "-r", "127", pdf).split(b"\n", 3)
    assert 0.97 < sum(grey) / 255 / len(grey) < 0.999, "it spares ink, but is not blank"
    # At five dots to the millimetre, the figure's edge is the longest dark line.
    width = int(size.split()[0])
    longest = max(map(len, re.findall(rb"[\x00-\x40]+", grey)))
    assert longest == pytest.approx(5 * 20 * 5, abs=4) and longest < width


def test_the_ending_picks_the_format_of_the_field(game, tmp_path):
    png = export(game, "ctrl+e", tmp_path / "field.png")
    assert png.read_bytes().startswith(b"\x89PNG")
    blue = output("convert", png, "-depth", "8", "rgb:-").count(BLUE_OF_I)
    assert 0.6 < blue / (5 * 80 * 80) < 1

    pdf = export(game, "ctrl+e", tmp_path / "field.pdf")
    assert NAME in words(pdf) and "15 cells to cover" in words(pdf)
    assert BLUE_OF_I * 50 in output("pdftoppm", pdf)

    svg = export(game, "ctrl+e", tmp_path / "field.svg")
    assert NAME in ElementTree.parse(svg).getroot().itertext()


def test_the_worksheet_is_exported_at_its_true_size(game, tmp_path):
    check_worksheet(export(game, "ctrl+shift+p", tmp_path / "sheet.pdf"))


def test_the_worksheet_is_printed_at_its_true_size(game, tmp_path):
    game.keys("ctrl+p")
    dialog = game.dialog()
    dialog.settle()
    dialog.click(100, 96)  # Print to File
    dialog.settle()
    dialog.click(dialog.box.width - 40, dialog.box.height - 24)
    printed = tmp_path / "output.pdf"
    game.wait_until(lambda: printed.exists() and b"%%EOF" in printed.read_bytes(), "the printout")
    check_worksheet(printed)


def export_sheet(game, path):
    game.settle()
    game.settle()  # the title changes before the header's buttons are in place
    game.click(*EXPORT_SHEET)
    game.choose_file(path)
    game.wait_until(path.exists)
    return path


def test_a_sheet_of_solutions_has_as_many_pages_as_it_needs(launch, tmp_path):
    game = launch("pentamino", "4x15")
    field = game.settle()
    game.keys("b")
    game.wait_for_title("368 distinct")
    game.wait_until(lambda: game.screenshot() != field, "the page, which follows its title")
    text = words(export_sheet(game, tmp_path / "all.pdf"))
    pages = text.count("\f")
    assert pages > 1 and f"Page {pages} of {pages}" in text
    numbers = map(int, re.findall(r"^\d+$", text, re.MULTILINE))
    assert sorted(numbers) == list(range(1, 369))


def test_noncharacters_and_bidi_controls_reach_no_picture_or_title(launch, tmp_path):
    name = "a\uffff\u202ebc"
    (tmp_path / "x\u202ey.txt").write_text(f"name: {name}\n#####\n")
    game = launch("pentamino", "x\u202ey.txt")
    game.wait_for_title("xy.txt")
    assert "a\ufffdbc" in words(export(game, "ctrl+e", tmp_path / "field.pdf"))
    svg = export(game, "ctrl+e", tmp_path / "field.svg").read_text()
    assert "a\ufffdbc" in svg and "\u202e" not in svg
    assert any(name in path.read_text() for path in game.state_folder.glob("*session*"))
