import errno
import os
import shutil

import pytest

ONE_BLOCK = bytes([1, 1, 1, 1])
TWO_BLASTS = "bombs: 2\n12\n=3\n"


@pytest.fixture
def blast(cli, samples, tmp_path):
    """Runs blast-cli among copies of the samples."""
    for sample in (samples / "blast").iterdir():
        shutil.copyfile(sample, tmp_path / sample.name)
    return lambda *args, **options: cli("blast-cli", *args, **options)


def test_help_and_version(blast):
    overview = blast("--help")
    assert overview.code == 0
    for command in ("show", "check", "convert", "replay"):
        assert command in overview.out
        assert blast(command, "--help").out.startswith(f"Usage: blast-cli {command} ")
    assert blast("--version").out.startswith("blast-cli ")


@pytest.mark.parametrize("args", [
    "", "explode", "show", "show three.lvl three.lvl", "show three.lvl --level 0",
    "show three.lvl --level 4", "show three.lvl --level x", "convert three.lvl",
    "replay three.lvl 2,1 two", "replay three.lvl --level 4 1,1",
])
def test_wrong_usage_is_explained_and_prints_no_result(blast, args):
    result = blast(*args.split())
    assert (result.code, result.out) == (2, "")
    assert result.err


def test_show_draws_a_level_with_rulers_and_no_colour_in_a_pipe(blast):
    assert blast("show", "-", stdin="title: Wide\nbombs: 1\n1........*!\n").out == (
        "Level 1: Wide\n"
        "Code 98183, 1 bomb in hand\n"
        "                       1 1\n"
        "     1 2 3 4 5 6 7 8 9 0 1\n"
        " 1 | 1 . . . . . . . . * !\n"
    )


def test_show_one_level_as_json(blast):
    assert blast("show", "three.lvl", "--level", "2", "--json").json == [
        {"level": 2, "code": "65477", "title": None, "bombs": 0, "rows": ["3!4", "5*1"]}
    ]


def test_show_goes_on_past_a_faulty_level_which_keeps_its_number(blast):
    result = blast("show", "error-6.lvl", "--json")
    assert result.code == 2
    assert [(each["level"], each["code"]) for each in result.json] == [(1, "98183"), (3, "53969")]
    assert result.err.startswith("Error 6: error-6.lvl, level 2, Byte number 20, value 9: ")


@pytest.mark.parametrize("command", ["show", "replay"])
@pytest.mark.parametrize("error, level, code", [
    (6, 1, 0), (6, 2, 2), (6, 3, 0), (4, 1, 0), (4, 2, 2), (4, 3, 2), (1, 1, 2),
])
def test_one_level_needs_only_that_level_to_be_sound(blast, command, error, level, code):
    result = blast(command, f"error-{error}.lvl", "--level", level)
    assert result.code == code
    assert result.err.startswith(f"Error {error}: ") if code else result.err == ""
    assert bool(result.out) == (code == 0)


@pytest.mark.parametrize("number", range(1, 9))
def test_a_message_gives_number_file_and_place(blast, number):
    name = f"error-{number}.lvl"
    [error] = blast("check", name, "--json").json[0]["errors"]
    message = error["message"]
    assert message.startswith(f"Error {number}: {name}")
    assert (f"level {error['level']}" in message) == (number != 1)
    if 3 <= number <= 6:
        assert f"Byte number {error['byte']}, value {error['value']}" in message
    else:
        assert (error["byte"], error["value"]) == (None, None)
    for_people = blast("check", name)
    assert message in for_people.out + for_people.err


def test_a_fault_in_text_has_a_line_and_a_column(blast):
    result = blast("check", "-", "--json", stdin="bombs: 1\n111\n1x1\n")
    [error] = result.json[0]["errors"]
    assert (result.code, error["code"], error["line"], error["column"]) == (1, 6, 3, 2)


@pytest.mark.parametrize("name", ["missing.lvl", "@missing"])
def test_a_missing_file_is_error_1_and_is_not_created(blast, tmp_path, name):
    result = blast("check", name)
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith(f"Error 1: {name}: ")
    assert not (tmp_path / name).exists()


def test_a_folder_is_error_9_with_the_systems_number_and_words(blast):
    result = blast("check", ".", "--json")
    [error] = result.json[0]["errors"]
    assert (result.code, error["code"]) == (2, 9)
    assert f"{errno.EISDIR} ({os.strerror(errno.EISDIR)})" in error["message"]


@pytest.mark.parametrize("level", [ONE_BLOCK, b"bombs: 1\n1\n\n"])
def test_a_pack_holds_ten_thousand_levels_and_no_more(blast, level):
    assert blast("check", "-", "--json", stdin=level * 10000).json[0]["levels"] == 10000
    result = blast("check", "-", "--json", stdin=level * 10001)
    assert (result.code, result.json[0]["levels"]) == (2, 0)
    assert [error["code"] for error in result.json[0]["errors"]] == [9]


def test_a_file_holds_16_mib_and_no_more(blast, tmp_path):
    (tmp_path / "big.lvl").write_bytes(ONE_BLOCK)
    os.truncate(tmp_path / "big.lvl", 16 << 20)
    assert blast("check", "big.lvl").code == 0
    os.truncate(tmp_path / "big.lvl", (16 << 20) + 1)
    result = blast("check", "big.lvl")
    assert result.code == 2
    assert result.err.startswith("Error 9: ") and "16 MiB" in result.err


def test_file_names_match_in_any_letter_case(blast):
    assert blast("check", "blast.lvl").out == "blast.lvl: 101 levels, no faults.\n"


def test_content_and_not_the_ending_decides_the_format(blast, tmp_path):
    (tmp_path / "text.lvl").write_text(TWO_BLASTS)
    (tmp_path / "bytes.blast").write_bytes(ONE_BLOCK)
    assert blast("show", "text.lvl", "--json").json[0]["rows"] == ["12", "=3"]
    assert blast("show", "bytes.blast", "--json").json[0]["rows"] == ["1"]


def test_an_odd_file_name_stays_text(blast):
    result = blast("check", b"%s\x1b[2J\xff.lvl", "--json")
    assert result.err.startswith("Error 1: %s\ufffd[2J\ufffd.lvl")
    assert result.json[0]["errors"][0]["message"] == result.err.strip()


@pytest.mark.parametrize("name", ["BLAST.LVL", "three.lvl", "largest.lvl"])
def test_a_lvl_file_survives_a_trip_through_text(blast, tmp_path, name):
    assert blast("convert", name, "between.blast").code == 0
    result = blast("convert", "between.blast", "BACK.Lvl")
    assert (result.code, result.out, result.err) == (0, "", "")
    assert (tmp_path / "BACK.Lvl").read_bytes() == (tmp_path / name).read_bytes()


def test_padding_is_dropped_with_its_length(blast, tmp_path):
    assert "40 bytes" in blast("convert", "padded.lvl", "out.lvl").err
    assert (tmp_path / "out.lvl").read_bytes() == (tmp_path / "three.lvl").read_bytes()


def test_notes_and_credits_convert_to_text_and_are_named_when_dropped(blast, tmp_path):
    text = "pack: Lunch\nauthor: A cook\n\nnote: Eat up.\nbombs: 1\n1\n"
    (tmp_path / "in.blast").write_text(text)
    assert not blast("convert", "in.blast", "out.blast").err
    assert (tmp_path / "out.blast").read_text() == text
    dropped = blast("convert", "in.blast", "out.lvl").err
    for what in ("pack's name", "author's name", "1 note"):
        assert f"{what} is left out" in dropped


def test_the_campaign_converts_with_a_note_on_what_is_lost(blast):
    result = blast("convert", "@campaign", "out.lvl")
    levels = blast("show", "@campaign", "--json").json
    assert result.code == 0
    assert f"{len(levels)} titles" in result.err and f"{len(levels)} solutions" in result.err
    assert "chapter name" in result.err
    assert blast("show", "out.lvl", "--json").json == [{**each, "title": None} for each in levels]


@pytest.mark.parametrize("source, out, reason", [
    ("fans.blast", "old.lvl", "fan at 1,1"),
    ("error-2.lvl", "old.lvl", "codes"),
    ("error-7.lvl", "old.blast", "codes"),
    ("three.lvl", "old.doc", ".lvl, .blast or .svg"),
])
def test_a_refused_conversion_leaves_the_old_file(blast, tmp_path, source, out, reason):
    (tmp_path / out).write_text("old")
    result = blast("convert", source, out)
    assert result.code == 2
    assert reason in result.err
    assert (tmp_path / out).read_text() == "old"


def test_a_failed_write_is_error_9(blast):
    result = blast("convert", "three.lvl", "nowhere/out.lvl")
    assert result.code == 2
    assert result.err.startswith("Error 9: nowhere/out.lvl: ")


@pytest.mark.parametrize("moves, last_line", [
    ("", "Playing, with 1 bomb in hand."),
    ("2,1 1,3 3,2", "Won in 2 blasts."),
    ("1,3 2,1 3,2", "Lost, with 1 block left."),
])
def test_replay_says_how_the_level_stands(blast, moves, last_line):
    result = blast("replay", "three.lvl", *moves.split())
    assert (result.code, result.out.splitlines()[-1]) == (0, last_line)


@pytest.mark.parametrize("move, cause", [("1,2", "no block"), ("3,1", "outside")])
def test_replay_stops_before_an_illegal_move(blast, move, cause):
    result = blast("replay", "-", "1,1", move, "2,1", "--json", stdin=TWO_BLASTS)
    assert result.code == 1
    assert f"Move 2 ({move})" in result.err and cause in result.err
    assert result.json == [{"rows": [".2", "=3"], "bombs": 1, "state": "playing", "blasts": 1}]
