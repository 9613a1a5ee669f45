"""Seeds, ids, codes and the order of solutions stay as release bf04713 gave them.

Each line of a file in hashes/ names an item and gives the hash of its released JSON keys. Later
releases may add keys and items. The two slow tests are marked `tooling`, since the sanitizers see
their code in other tests.
"""

import hashlib
import json
from itertools import groupby

import pytest

from programs import ROOT

RELEASE = ROOT / "tests" / "data" / "released" / "bf04713"


def digest(results, *keys):
    values = [[result[key] for key in keys] for result in results]
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]


def pinned(name):
    lines = (RELEASE / "hashes" / f"{name}.txt").read_text().splitlines()
    return dict(line.rsplit(" ", 1) for line in lines)


def assert_unchanged(name, count, hashes):
    released = pinned(name)
    assert len(released) == count
    changed = [item for item in released if hashes.get(item) != released[item]]
    assert not changed, f"Changed or gone in {name}: {'; '.join(changed)}"


def results(cli, program, *arguments):
    done = cli(program, *arguments, "--json", cwd=RELEASE / "figures")
    assert done.code == 0, done.err
    return done.json


@pytest.mark.tooling
def test_seeds_give_the_released_levels(cli):
    hashes = {}
    for options, run in groupby(pinned("generated"), lambda item: item.partition(" level ")[0]):
        made = results(cli, "blast-cli", "generate", *options.split(), "--count", len(list(run)))
        for level in made:
            hashes[f"{options} level {level['level']}"] = digest(
                [level], "title", "bombs", "rows", "solution")
    assert_unchanged("generated", 100, hashes)


@pytest.mark.parametrize("pack, count", [("campaign", 101), ("fans", 25)])
def test_built_in_levels_keep_their_maps_bombs_places_and_codes(cli, pack, count):
    levels = results(cli, "blast-cli", "show", f"@{pack}")
    assert_unchanged(pack, count, {
        f"level {level['level']}": digest([level], "code", "bombs", "rows") for level in levels})


@pytest.mark.parametrize("name, count", [
    pytest.param("daily-figures", 366, marks=pytest.mark.tooling),
    ("random-figures", 20),
])
def test_dates_and_numbers_give_the_released_figures(cli, name, count):
    assert_unchanged(name, count, {
        figure: digest(results(cli, "pentamino-cli", "show", figure), "rows")
        for figure in pinned(name)})


def test_ids_keep_their_figures_and_pieces(cli):
    figures = results(cli, "pentamino-cli", "list")
    hashes = {figure["id"]: digest([figure], "rows", "pieces") for figure in figures}
    assert len(hashes) == len(figures)
    assert_unchanged("ids", 655, hashes)


def test_solutions_come_in_the_released_order(cli):
    assert_unchanged("solutions", 22, {
        arguments: digest(results(cli, "pentamino-cli", "solve", *arguments.split()), "rows")
        for arguments in pinned("solutions")})
