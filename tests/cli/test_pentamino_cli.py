"""pentamino-cli as people and scripts use it, and through it what both command lines share."""

import os
import pty
import re
import resource
import subprocess

import pytest

from programs import clean_environment, find_program

SOUND_FILES = ["empty.pmn", "marked.pmn", "half-done.pmn", "parked.pmn", "solved.pmn",
               "OTHER-NUMBERS.PMN", "padded.pmn"]


@pytest.fixture
def penta(cli):
    return lambda *args, **settings: cli("pentamino-cli", *args, **settings)


@pytest.fixture
def games(samples):
    return samples / "pentamino"


@pytest.fixture
def raw(home, tmp_path):
    """For tests that choose the program's standard output or its limits."""

    def run(*args, env=None, **settings):
        return subprocess.run([find_program("pentamino-cli"), *args], cwd=tmp_path, text=True,
                              env=clean_environment(home, env), stderr=subprocess.PIPE, **settings)

    return run


def test_help_lists_the_commands_and_each_has_its_own(penta):
    overview = penta("--help")
    assert (overview.code, overview.err) == (0, "")
    for command in ["show", "check", "convert"]:
        assert f"\n  {command} " in overview.out
        assert penta(command, "--help").out.startswith(f"Usage: pentamino-cli {command} ")
    assert re.fullmatch(r"pentamino-cli \(Pentablast\) [\d.]+\n", penta("--version").out)


@pytest.mark.parametrize("args, words", [
    ([], "command is needed"),
    (["shw"], "no command 'shw'"),
    (["show"], "needs FIGURE"),
    (["convert", "6x10"], "needs IN OUT"),
    (["show", "6x10", "5x12"], "'5x12' is one argument too many"),
    (["show", "6x10", "--colour"], "no option '--colour'"),
    (["show", "6x10", "-qz"], "no option '-q'"),
    (["show", "6x10", "--json=yes"], "--json takes no value"),
])
def test_wrong_usage_is_explained(penta, args, words):
    result = penta(*args)
    assert (result.code, result.out) == (2, "")
    assert words in result.err and "--help" in result.err


@pytest.mark.parametrize("args", [
    ["show", "3x20", "--json"],
    ["show", "--json", "20x3"],
    ["--json", "show", "--", "20X3"],
    ["show", "3×20", "--json"],
])
def test_a_rectangle_lies_on_its_long_side(penta, args):
    result = penta(*args, env={"POSIXLY_CORRECT": "1"})
    assert result.json == [{"name": "3x20", "select_mode": False, "rows": ["#" * 20] * 3}]


@pytest.mark.parametrize("size", ["0x5", "28x1", "25x25", "4294967302x10"])
def test_a_rectangle_must_fit_the_field(penta, size):
    result = penta("show", size)
    assert result.code == 2 and size in result.err and "27x24" in result.err


def test_a_file_named_like_a_rectangle_is_not_passed_over_in_silence(penta, tmp_path):
    (tmp_path / "2x5").write_text("#####\n")
    assert "./2x5" in penta("show", "2x5").err
    assert penta("show", "./2x5", "--json").json[0]["rows"] == ["#####"]


def test_show_tells_people_how_far_the_game_is(penta, games):
    text = "name: Step\npieces: I L\n\nIIIII\n#####\n"
    assert penta("show", "-", stdin=text).out == (
        "Step\n\nIIIII\n#####\n\n"
        "The figure has 10 cells, with 5 left to cover.\nPieces that may be used: I L\n")
    assert "Parked beside the figure: N\n" in penta("show", games / "parked.pmn").out
    assert "is solved" in penta("show", games / "solved.pmn").out


def test_content_decides_the_format(penta, games, tmp_path):
    (tmp_path / "text.pmn").write_text("#####\n")
    (tmp_path / "binary.txt").write_bytes((games / "half-done.pmn").read_bytes())
    assert penta("show", "text.pmn", "--json").json[0]["rows"] == ["#####"]
    assert penta("show", "binary.txt", "--json").json[0]["name"] == "Ёлка"


@pytest.mark.parametrize("env, coloured", [
    ({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
def test_a_terminal_gets_colour_unless_it_declines(raw, env, coloured):
    ours, theirs = pty.openpty()
    with open(ours, "rb", buffering=0) as terminal, open(theirs, "wb") as output:
        assert raw("show", "1x5", env=env, stdout=output).returncode == 0
        shown = b""
        while b"cover" not in shown:
            shown += terminal.read(4096)
    assert (b"\033[" in shown) == coloured


@pytest.mark.parametrize("args", [["show", "6x10"], ["show", "6x10", "--json"], ["--help"]])
def test_results_that_cannot_be_written_are_an_error(raw, args):
    with open("/dev/full", "w") as full:
        result = raw(*args, stdout=full)
    assert result.returncode == 2 and "could not be written" in result.stderr


def test_check_reports_every_file_and_exits_with_the_worst(penta, games):
    names = ["solved.pmn", "bad-cell.pmn", "bad-piece.txt"]
    result = penta("check", *names, "--json", cwd=games)
    assert result.code == 1
    assert [report["file"] for report in result.json] == names
    sound, binary, text = (report["errors"] for report in result.json)
    assert sound == []
    assert (binary[0]["byte"], binary[0]["value"], binary[0]["line"]) == (101, 13, None)
    assert text[0]["byte"] is None and text[0]["line"] >= 1 and text[0]["column"] >= 1

    result = penta("check", "missing.pmn", *names, cwd=games)
    assert result.code == 2 and "missing.pmn" in result.err
    assert "solved.pmn: no faults.\nbad-cell.pmn: byte 101 is 13." in result.out


def test_check_notes_harmless_oddities(penta, games):
    data = bytearray((games / "solved.pmn").read_bytes() + b"\r\n")
    data[668] = 9
    result = penta("check", "-", "--json", stdin=bytes(data))
    assert (result.code, result.json) == (0, [{"file": "-", "errors": []}])
    assert "byte 669 is 9" in result.err and "2 bytes after the 934th" in result.err


def test_any_file_name_gives_valid_json_and_harmless_text(penta, games, tmp_path):
    name = b"\xc8\xe3\033[2J.pmn"
    (tmp_path / os.fsdecode(name)).write_bytes((games / "empty.pmn").read_bytes())
    assert penta("check", name, "--json").json[0]["file"] == "\ufffd\ufffd\033[2J.pmn"
    assert penta("check", name).out == "\ufffd\ufffd\ufffd[2J.pmn: no faults.\n"
    assert "\033" not in penta(name).err + penta("show", name + b"x").err


def test_a_file_over_one_mebibyte_is_refused(penta, tmp_path):
    text = b"#####".ljust(1 << 20, b"\n")
    (tmp_path / "limit.txt").write_bytes(text)
    (tmp_path / "over.txt").write_bytes(text + b"\n")
    assert penta("show", "limit.txt").code == 0
    for result in [penta("check", "over.txt"), penta("show", "-", stdin=text + b"\n")]:
        assert result.code == 2 and "1 MiB" in result.err


@pytest.mark.parametrize("name", SOUND_FILES)
def test_a_saved_game_converts_to_the_same_bytes(penta, games, tmp_path, name):
    result = penta("convert", games / name, "COPY.PMN")
    assert (result.code, result.out) == (0, "")
    assert (tmp_path / "COPY.PMN").read_bytes() == (games / name).read_bytes()[:934]


def test_a_game_survives_a_trip_through_text(penta, games):
    assert penta("convert", games / "half-done.pmn", "game.txt").err == ""
    assert penta("convert", "game.txt", "game.pmn").err == ""
    assert penta("show", "game.pmn").out == penta("show", games / "half-done.pmn").out


def test_convert_notes_what_the_format_cannot_hold(penta, games):
    text = "name: Łódź on a rather big bay\npieces: I\n#####"
    result = penta("convert", "-", "a.pmn", stdin=text)
    assert result.code == 0
    for words in ["20 characters", "Windows-1251", "list of pieces"]:
        assert words in result.err
    assert "parked" in penta("convert", games / "parked.pmn", "a.txt").err.lower()


def test_a_refused_conversion_leaves_the_old_file(penta, games, tmp_path):
    (tmp_path / "old.pmn").write_text("old")
    (tmp_path / "old.doc").write_text("old")
    for source, target, words in [(games / "bad-cell.pmn", "old.pmn", "byte 101"),
                                  ("6x10", "old.doc", ".pmn, .txt or .svg"),
                                  ("6x10", "nowhere/new.pmn", "cannot be saved")]:
        result = penta("convert", source, target)
        assert result.code == 2 and words in result.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old", "old"]


def test_a_save_that_runs_out_of_room_leaves_the_old_file(raw, tmp_path):
    (tmp_path / "old.pmn").write_text("old")
    result = raw("convert", "6x10", "old.pmn",
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
    assert result.returncode == 2 and "old.pmn: the file cannot be saved" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
