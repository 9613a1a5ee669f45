"""The parts of bench/blast.py that compare the solver with the released build, on one thread."""

import argparse
import random
from pathlib import Path

from blast_runs import (Answer, former_pack, margins_over_records, random_level, solve, timed,
                        write_pack)
from measure import Targets

# Each is a width, a height and the elements to draw from.
LARGE_MAPS = {
    "15x15 in five colours": (15, 15, "12345"),
    "37x19 in three colours": (37, 19, "123"),
    "15x15 in four with 6% bridges": (15, 15, "1234" * 47 + "=" * 12),
    "15x15 in four with 2% detonators": (15, 15, "1234" * 49 + "!" * 4),
}
BOMBS = 99
LEVELS_TO_PROVE = (90, 92)
MOST_STRAY_MOVES = 5


def blasts_in(answers: list[Answer]) -> int:
    """A map that is not won counts as one blast more than there are bombs."""
    return sum(answer["blasts"] or BOMBS + 1 for answer in answers)


def bounds_in(answers: list[Answer]) -> int:
    return sum(answer["lower_bound"] for answer in answers)


class Gains:
    def __init__(self, cli: str, arguments: argparse.Namespace, scratch: Path,
                 targets: Targets) -> None:
        self.cli = cli
        self.released: str = arguments.released
        self.maps: int = arguments.maps
        self.draw = random.Random(arguments.seed)
        self.scratch = scratch
        self.targets = targets

    def solve_with_both(self, pack: Path | str, *options: str) -> list[list[Answer]]:
        """Our answers, and those of the released build."""
        return [timed(solve(cli, pack, *options))[1] for cli in (self.cli, self.released)]

    def solve_fresh_maps(self, width: int, height: int, elements: str) -> list[list[Answer]]:
        levels = (random_level(self.draw.getrandbits(64), width, height, elements)
                  for _ in range(self.maps))
        return self.solve_with_both(write_pack(self.scratch, "fresh", *levels), "--time=1")

    def check_wins(self) -> None:
        blasts = [0, 0]
        bounds = [0, 0]
        for name, (width, height, elements) in LARGE_MAPS.items():
            ours, theirs = both = self.solve_fresh_maps(width, height, elements)
            self.targets.note(
                f"{name}: {blasts_in(ours) / self.maps:.1f} blasts, bound "
                f"{bounds_in(ours) / self.maps:.1f}; released {blasts_in(theirs) / self.maps:.1f}, "
                f"bound {bounds_in(theirs) / self.maps:.1f}")
            for build, answers in enumerate(both):
                blasts[build] += blasts_in(answers)
                bounds[build] += bounds_in(answers) if width == 15 else 0
        self.targets.at_least("per cent fewer blasts in 1 s", 100 * (1 - blasts[0] / blasts[1]), 10)
        self.targets.at_least("times the lower bounds on 15x15", bounds[0] / bounds[1], 2)
        our_wins, their_wins = (sum(answer["result"] == "solved" for answer in answers)
                                for answers in self.solve_fresh_maps(37, 19, "1234"))
        self.targets.at_least(f"share of 37x19 maps in four colours won in 1 s (released "
                              f"{their_wins / self.maps:.2f})", our_wins / self.maps, 0.9)

    def check_proofs(self) -> None:
        ours, theirs = (sum(answer["optimal"] for answer in answers)
                        for answers in self.solve_with_both(former_pack(), "--time=2"))
        self.targets.at_least(f"times the Former boards proved in 2 s ({ours}, released {theirs})",
                              ours / max(theirs, 1), 1.5)
        ours, theirs = (sum(margin >= 0 for margin in margins_over_records(answers).values())
                        for answers in self.solve_with_both(former_pack(), "--time=0.1"))
        self.targets.at_least("records matched in 0.1 s, against the released build", ours, theirs)

    def check_campaign(self) -> None:
        for level in LEVELS_TO_PROVE:
            [ours], [theirs] = self.solve_with_both("@campaign", f"--level={level}", "--time=2")
            self.targets.judge(ours["optimal"],
                               f"level {level} proved in 2 s: {ours['blasts']} blasts, bound "
                               f"{ours['lower_bound']} (released {theirs['lower_bound']})")

    def after_stray_moves(self, level: Answer) -> str:
        """The level's text after one to five random moves, stopping short of the game's end."""
        position = level
        moves: list[str] = []
        for _ in range(self.draw.randint(1, MOST_STRAY_MOVES)):
            selectable = "12345!*" if position["bombs"] else "*"
            moves.append(self.draw.choice([f"{x},{y}" for y, row in enumerate(position["rows"], 1)
                                           for x, cell in enumerate(row, 1) if cell in selectable]))
            _, [after] = timed((self.cli, "replay", "@campaign", f"--level={level['level']}",
                                "--json", *moves))
            if after["state"] != "playing":
                break
            position = after
        return "\n".join((f"bombs: {position['bombs']}", *position["rows"], ""))

    def check_hints(self) -> None:
        """A hint is this same search: one thread, 256 MB and two seconds."""
        _, levels = timed((self.cli, "show", "@campaign", "--json"))
        pack = write_pack(self.scratch, "strayed", *map(self.after_stray_moves, levels))
        ours, theirs = ([answer["level"] for answer in answers if answer["result"] == "unknown"]
                        for answers in self.solve_with_both(pack, "--time=2", "--memory=256"))
        self.targets.note(f"hints undecided on levels {ours}; released {theirs}")
        self.targets.at_least(
            f"share of hints decided in 2 s (released {1 - len(theirs) / len(levels):.2f})",
            1 - len(ours) / len(levels), 0.9)
