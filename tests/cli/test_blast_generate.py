import json
import re
import signal

import pytest
from programs import PATIENCE


@pytest.fixture
def generate(cli):
    return lambda words: cli("blast-cli", "generate", *words.split())


def test_the_file_holds_what_was_printed_and_each_solution_wins(cli, generate):
    result = generate("--seed 7 --count 3 --size 8x6 --json -o new.blast")
    assert (result.code, result.err, len(result.json)) == (0, "", 3)
    shown = cli("blast-cli", "show", "new.blast", "--json").json
    for level, stored in zip(result.json, shown, strict=True):
        moves = level.pop("solution")
        assert level == stored
        assert [len(row) for row in level["rows"]] == [8] * 6
        end = cli("blast-cli", "replay", "new.blast", "--level", level["level"], "--json", *moves)
        assert end.json[0]["state"] == "won"


def test_levels_fit_the_classic_format(cli, generate):
    result = generate("--seed 1 --count 4 --difficulty 9 --size 6x6 -o NEW.LVL")
    assert (result.code, result.out) == (0, "")
    assert cli("blast-cli", "check", "NEW.LVL", "--json").json == [{"levels": 4, "errors": []}]


def test_without_a_seed_one_is_named_that_repeats_the_level(generate):
    first, second = generate("--difficulty 1"), generate("--difficulty 1")
    assert first.err != second.err
    seed = re.search(r"--seed \d+", first.err)[0]
    assert "Solution:" in first.out
    assert generate(f"--difficulty 1 {seed}").out == first.out


def test_a_longer_run_starts_with_the_same_levels_and_repeats_none(generate):
    levels = generate("--seed 0 --difficulty 1 --size 4x3 --count 20 --json").json
    assert generate("--seed 0 --difficulty 1 --size 4x3 --count 2 --json").json == levels[:2]
    assert len({tuple(level["rows"]) for level in levels}) == 20


def test_a_size_with_too_few_levels_repeats_them(generate):
    assert len(generate("--seed 0 --size 1x1 --count 8 --json").json) == 8


@pytest.mark.parametrize("words", [
    "--size 0x5", "--size 38x5", "--size 5x20", "--size 5", "--size 5x", "--size 5x5x5",
    "--size 99999999999x1", "--difficulty 0", "--difficulty 11", "--count 0", "--count 10001",
    "--seed x", "extra", "--count 10000 -o levels.png", "--difficulty 1 -o missing/new.blast",
])
def test_wrong_usage_is_explained(generate, words):
    result = generate(words)
    assert (result.code, result.out) == (2, "")
    assert words.split()[-1] in result.err


def test_ctrl_c_keeps_the_levels_made_so_far(cli, start):
    with start("blast-cli", "generate", "--seed=1", "--count=10000", "--json",
               "-o", "new.blast") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rest, messages = process.communicate(timeout=PATIENCE)
    printed = [json.loads(line)["rows"] for line in (first + rest).splitlines()]
    assert process.returncode == 3
    assert f"Stopped after {len(printed)} level" in messages.decode()
    stored = cli("blast-cli", "show", "new.blast", "--json").json
    assert [level["rows"] for level in stored] == printed
