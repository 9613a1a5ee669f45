"""Every case in expected.jsonl: a command, its exit status and, if given, the least it prints."""

import json

import pytest

from programs import ROOT

LINES = (ROOT / "tests/data/samples/expected.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def assert_holds(actual, expected):
    """Objects may have more keys than expected; all else must be equal."""
    assert type(actual) is type(expected)
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(actual[key], value)
    elif isinstance(expected, list):
        assert len(actual) == len(expected)
        for item, expected_item in zip(actual, expected):
            assert_holds(item, expected_item)
    else:
        assert actual == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["run"]))
def test_sample_gives_its_listed_result(cli, samples, case):
    result = cli(*case["run"], cwd=samples)
    assert result.code == case["exit"], result.err
    if "json" in case:
        assert_holds(result.json, case["json"])
