"""Every case in expected*.jsonl: a command, its exit status and, if given, the least it prints."""

import json
import re

import pytest

from programs import ROOT

CASES = [
    json.loads(line)
    for name in ("expected.jsonl", "expected-typed.jsonl")
    for line in (ROOT / "tests/data/samples" / name).read_text(encoding="utf-8").splitlines()
]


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
    assert re.search(case.get("says", ""), result.err), result.err
    assert "never" not in case or not re.search(case["never"], result.err), result.err
