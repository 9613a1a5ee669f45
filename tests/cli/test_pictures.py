"""SVG from both command lines."""

import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

from programs import find_program

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
HOSTILE = ["<script>a</script>", "A & B &amp; ]]>", "a\" b='c'", "%s %n <!-- Ёж"]


def picture(path):
    root = ElementTree.parse(path).getroot()
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags <= {"svg", "title", "defs", "g", "use", "path", "text"}
    defined = [f"#{group.get('id')}" for group in root.iter(SVG + "g")]
    assert sorted(defined) == sorted({use.get(HREF) for use in root.iter(SVG + "use")})
    return root


def texts(root):
    return [text.text for text in root.findall(SVG + "text")]


def test_a_solution_is_drawn_with_each_piece_and_renders(cli, tmp_path):
    assert cli("pentamino-cli", "solve", "6x10", "-o", "a.SVG").code == 0
    assert texts(picture(tmp_path / "a.SVG")) == ["6x10", "Solved", *"FILNPTUVWXYZ"]
    png = subprocess.check_output(["rsvg-convert", tmp_path / "a.SVG"])
    pixels = subprocess.check_output(["convert", "png:-", "-depth", "8", "rgb:-"], input=png)
    blue_of_i = pixels.count(bytes.fromhex("4f8ff7"))
    assert 0.6 < blue_of_i / (5 * 40 * 40) < 1


def test_a_sheet_numbers_its_solutions_and_reuses_their_pieces(cli, tmp_path):
    result = cli("pentamino-cli", "solve", "4x15", "--distinct", "-o", "a.svg")
    assert (result.code, result.err) == (0, "")
    root = picture(tmp_path / "a.svg")
    assert texts(root) == ["4x15", "368 distinct solutions", *map(str, range(1, 369))]
    assert len(root.findall(SVG + "use")) == 368 * 12
    assert (tmp_path / "a.svg").stat().st_size < 368 * 1000


def test_too_many_solutions_are_cut_with_a_note_and_the_sheet_says_so(cli, tmp_path):
    result = cli("pentamino-cli", "solve", "5x12", "--all", "-o", "a.svg")
    assert result.code == 0 and "first 2500 of 4040" in result.err
    shown = texts(picture(tmp_path / "a.svg"))
    assert (shown[1], shown[-1]) == ("The first 2500 of 4040 solutions", "2500")


def test_too_many_levels_are_cut_with_a_note_and_the_sheet_says_so(cli, tmp_path):
    result = cli("blast-cli", "convert", "-", "a.svg", stdin=bytes([1, 1, 1, 1]) * 501)
    assert result.code == 0 and "first 500 of 501" in result.err
    shown = texts(picture(tmp_path / "a.svg"))
    assert (shown[1], shown[-2]) == ("The first 500 of 501 levels", "Level 500")


def test_every_thing_of_every_level_is_drawn_under_its_title(cli, tmp_path):
    levels = cli("blast-cli", "show", "@fans", "--json").json
    assert cli("blast-cli", "convert", "@fans", "a.svg").code == 0
    root = picture(tmp_path / "a.svg")
    assert texts(root)[2::2] == [f"{level['level']}. {level['title']}" for level in levels]
    things = sum(len(row.replace(".", "")) for level in levels for row in level["rows"])
    assert len(root.findall(SVG + "use")) == things


@pytest.mark.parametrize("name", HOSTILE)
def test_names_stay_text(cli, tmp_path, name):
    assert cli("pentamino-cli", "convert", "-", "a.svg", stdin=f"name: {name}\n#####\n").code == 0
    root = picture(tmp_path / "a.svg")
    assert root.find(SVG + "title").text == texts(root)[0] == name
    level = f"title: {name}\nbombs: 1\n11\n"
    assert cli("blast-cli", "convert", "-", "b.svg", stdin=level).code == 0
    assert f"1. {name}" in texts(picture(tmp_path / "b.svg"))


def test_what_xml_cannot_hold_is_replaced(cli, tmp_path):
    name = b"a\xff\x01\xef\xbf\xbf.lvl"
    with open(bytes(tmp_path) + b"/" + name, "wb") as pack:
        pack.write(bytes([1, 1, 1, 1]))
    assert cli("blast-cli", "convert", name, "a.svg").code == 0
    root = picture(tmp_path / "a.svg")
    assert root.find(SVG + "title").text == texts(root)[0] == "a\ufffd\ufffd\ufffd.lvl"


def test_a_locale_with_a_decimal_comma_changes_nothing(cli, tmp_path):
    made = subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "comma"])
    if made.returncode != 0:
        pytest.skip("the locales package is not installed")
    comma = {"LOCPATH": str(tmp_path), "LC_ALL": "comma"}
    assert subprocess.check_output(["/usr/bin/printf", "%.1f", "1"], env=comma) == b"1,0"
    cli("pentamino-cli", "solve", "3x20", "-o", "point.svg")
    cli("pentamino-cli", "solve", "3x20", "-o", "comma.svg", env=comma)
    assert (tmp_path / "comma.svg").read_bytes() == (tmp_path / "point.svg").read_bytes()


def test_a_long_name_is_shortened_in_sight_and_kept_as_the_title(cli, tmp_path):
    cli("pentamino-cli", "convert", "-", "a.svg", stdin=f"name: {'Long' * 50}\n#####\n")
    root = picture(tmp_path / "a.svg")
    assert root.find(SVG + "title").text == "Long" * 50
    assert texts(root)[0].endswith("…") and len(texts(root)[0]) < 40


@pytest.mark.parametrize("program, source, start", [
    ("pentamino-cli", "6x10", "pentamino-cli: nowhere/a.svg: "),
    ("blast-cli", "@fans", "Error 9: nowhere/a.svg: "),
])
def test_a_picture_that_cannot_be_saved_is_an_error(cli, program, source, start):
    result = cli(program, "convert", source, "nowhere/a.svg")
    assert result.code == 2 and result.err.startswith(start)


@pytest.mark.parametrize("program", ["pentamino-cli", "blast-cli"])
def test_drawing_needs_no_graphics_library(program):
    libraries = subprocess.check_output(["ldd", find_program(program)], text=True)
    assert "libjansson" in libraries
    assert not any(name in libraries for name in ("libgtk", "libcairo", "libpango", "libglib"))
