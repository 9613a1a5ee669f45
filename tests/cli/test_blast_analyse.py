"""blast-cli analyse. The unit tests compare its figures with an exhaustive search."""

import json
import random

import pytest

TOWER = "bombs: 2\n1.\n1.\n2.\n1=\n"
STRIPES = "bombs: 6\n123451\n123451\n"
HOPELESS = "bombs: 2\n123\n"
HUGE = "bombs: 99\n" + "".join(
    "".join(random.Random(row).choices("123", k=20)) + "\n" for row in range(12))


@pytest.fixture
def analyse(cli):
    return lambda levels, *args: cli("blast-cli", "analyse", "-", *args, stdin="\n".join(levels))


def test_json_has_every_figure(analyse):
    result = analyse([TOWER], "--json")
    assert (result.code, result.err) == (0, "")
    assert json.loads(result.out) == {
        "level": 1, "result": "solved", "blasts": 2, "optimal": True, "shortest_wins": 1,
        "first_moves": {"win": 1, "lose": 2, "unknown": 0}, "winning_moves": ["1,3"],
        "random_wins": pytest.approx(1 / 3), "random_games": None, "greedy_wins": False,
        "difficulty": 3, "rating": 2.87, "idle": ["2,4"], "idle_unknown": []}


def test_text_says_it_in_sentences(analyse):
    assert analyse([STRIPES, TOWER], "--level=2").out.splitlines() == [
        "Level 2: 2 blasts, proved to be the fewest.",
        "  Easy: 3 of 10.",
        "  Always blasting the largest group loses.",
        "  Random play wins 33% of games.",
        "  Orders of moves that win in the fewest blasts: 1.",
        "  First moves that can win: 1 of 3.",
        "    1,3",
        "  Bridges that make no difference: 2,4."]
    assert "It cannot be lost" in analyse([STRIPES]).out


def test_an_impossible_level_has_no_wins_and_exits_with_1(analyse):
    result = analyse([HOPELESS], "--json")
    found = json.loads(result.out)
    assert (result.code, found["blasts"], found["shortest_wins"]) == (1, None, 0)
    assert (found["first_moves"], found["random_wins"]) == ({"win": 0, "lose": 3, "unknown": 0}, 0)


def test_what_time_left_open_is_null_or_unknown_and_exits_with_3(analyse):
    result = analyse([HUGE], "--json", "--time=0")
    found = json.loads(result.out)
    assert (result.code, found["optimal"], found["shortest_wins"]) == (3, False, None)
    assert found["first_moves"]["unknown"] > 0
    assert 0 < found["random_games"] < 10000


def test_a_faulty_level_is_reported_and_the_others_are_analysed(analyse):
    result = analyse(["bombs: 1\n1?\n", STRIPES], "--json")
    assert (result.code, json.loads(result.out)["shortest_wins"]) == (2, 720)
    assert "Error" in result.err
