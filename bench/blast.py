#!/usr/bin/env python3
"""Checks the Blast solver's speed and memory. Exits with 1 if a target is missed."""

import argparse
import random
import re
import shlex
import sys
import tempfile
import time
from pathlib import Path

from blast_gains import Gains
from blast_runs import (Record, former_pack, margins_over_records, random_level, read_records,
                        solve, timed, write_pack)
from measure import ROOT, Command, Targets, give_up, hardware, output_of, peak_megabytes

OWN_PARTS = ("records", "large", "time", "threads", "memory", "easy", "peer")
# These compare with the released build.
GAIN_PARTS = ("wins", "proofs", "campaign", "hints")
PARTS = OWN_PARTS + GAIN_PARTS
UNREPRODUCED_LEVEL = 14
# Enough that a search ends only with its proof.
NO_HURRY = "--time=3600"


def pattern_of(cells: str) -> list[int]:
    """The same for two boards that differ only in what their colours are called."""
    return [cells.index(cell) for cell in cells]


class Benchmark:
    def __init__(self, cli: str, arguments: argparse.Namespace, scratch: Path,
                 targets: Targets) -> None:
        self.cli = cli
        self.released: str | None = arguments.released
        self.rounds: int = arguments.rounds
        self.peer: str = arguments.peer
        self.scratch = scratch
        self.targets = targets

    def solve(self, pack: Path, *options: str, threads: int = 1) -> Command:
        return solve(self.cli, pack, *options, threads=threads)

    def write_pack(self, name: str, *levels: str) -> Path:
        return write_pack(self.scratch, name, *levels)

    def hard_packs(self) -> list[Path]:
        """Quick to win and far too hard to prove, with and without tables."""
        return [self.write_pack("30x10", random_level(1, 30, 10, "1234")),
                self.write_pack("37x19", random_level(2, 37, 19, "123")),
                self.write_pack("mixed", random_level(3, 20, 12, "123" * 12 + "..**==!<>"))]

    def proof_seconds(self, cli: str, record: Record) -> float:
        command = solve(cli, former_pack(), f"--level={record.level}", NO_HURRY)
        seconds, [answer] = timed(command)
        if not answer["optimal"] or answer["blasts"] != record.best:
            self.targets.judge(False, f"level {record.level} is not proved at {record.best}")
        return seconds

    def match_records(self, seconds: float) -> list[int]:
        """Returns the levels that fall short."""
        _, answers = timed(self.solve(former_pack(), f"--time={seconds}"))
        margins = margins_over_records(answers)
        short = [level for level, margin in margins.items() if margin < 0]
        beaten = [level for level, margin in margins.items() if margin > 0]
        proved = sum(answer["optimal"] for answer in answers)
        self.targets.note(f"in {seconds:g} s: short on {short}, better on {beaten}, "
                          f"{proved} of {len(answers)} proved")
        return short

    def check_records(self) -> None:
        self.targets.at_least("records matched in 0.1 s",
                              len(read_records()) - len(self.match_records(0.1)), 69)
        self.targets.at_most(f"records missed in 2 s, level {UNREPRODUCED_LEVEL} apart",
                             len(set(self.match_records(2)) - {UNREPRODUCED_LEVEL}), 0)

    def check_large(self) -> None:
        pack = self.write_pack("large", *(random_level(seed, 37, 19, "123") for seed in range(5)))
        for seconds in (0.1, 0.9):
            runs = [timed(self.solve(pack, f"--level={level}", f"--time={seconds}"))
                    for level in range(1, 6)]
            self.targets.note(f"37x19, blasts in {seconds} s: {[a['blasts'] for _, [a] in runs]}")
        self.targets.at_least("37x19 maps in three colours solved within 1 s",
                              sum(a["result"] == "solved" and took <= 1 for took, [a] in runs), 5)

    def check_time(self) -> None:
        shares = []
        for pack in self.hard_packs():
            for seconds, threads in ((0.02, 1), (0.1, 1), (0.1, 2), (1, 1), (3, 2)):
                took, _ = timed(self.solve(pack, f"--time={seconds}", threads=threads))
                shares.append(((took - seconds) / (0.1 * seconds + 0.02),
                               f"{took:.3f} s for {seconds:g} on {pack.stem}"))
        share, worst = max(shares)
        self.targets.at_most(f"overrun of --time over 10% plus 20 ms ({worst})", share, 1)

    def check_threads(self) -> None:
        """The reference boards are proved too soon for a second thread to matter."""
        pack = self.write_pack("proofs", *(random_level(seed, 10, 10, "1234") for seed in range(4)))
        times: dict[int, list[float]] = {1: [], 2: []}
        for _ in range(self.rounds):
            for threads, seconds in times.items():
                seconds.append(timed(self.solve(pack, NO_HURRY, threads=threads))[0])
        one, two = min(times[1]), min(times[2])
        self.targets.at_least(f"gain of two threads on four 10x10 proofs ({one:.2f} s with one)",
                              one / two, 1.7)

    def check_memory(self) -> None:
        packs = self.hard_packs()
        for cap, seconds in ((8, 1), (16, 2), (64, 3), (256, 5)):
            peak = max(peak_megabytes(self.solve(pack, f"--memory={cap}", f"--time={seconds}",
                                                 threads=threads))
                       for pack in packs for threads in (2, 64))
            self.targets.at_most(f"MB with --memory {cap}", peak, cap)
        self.targets.at_most("MB by default", peak_megabytes(self.solve(packs[0], threads=2)), 1000)

    def check_easy(self) -> None:
        count = 10000
        pack = self.write_pack("easy", *(random_level(seed, 5, 4, "123") for seed in range(count)))
        seconds, answers = timed(self.solve(pack, threads=2))
        self.targets.at_least("easy levels proved", sum(a["optimal"] for a in answers), count)
        self.targets.at_most("seconds for them all", seconds, 10)
        self.targets.at_most("MB for them all", peak_megabytes(self.solve(pack, threads=2)), 32)

    def peer_seconds(self, record: Record) -> float:
        """The peer prints its board, which is compiled in, before it searches."""
        peer = tuple(shlex.split(self.peer.replace("{level}", str(record.level))))
        start = time.perf_counter()
        printed = output_of(peer)
        seconds = time.perf_counter() - start
        _, [ours] = timed((self.cli, "show", str(former_pack()), f"--level={record.level}",
                           "--json"))
        theirs = "".join(re.findall(r"\x1b\[[\d;]+m([OPBG])", printed))
        if pattern_of(theirs) != pattern_of("".join(ours["rows"])):
            give_up(f"{shlex.join(peer)} does not solve level {record.level}.")
        if f"depth {record.best} solution" not in printed:
            give_up(f"{shlex.join(peer)} does not find {record.best} moves.")
        return seconds

    def check_peer(self) -> None:
        """The peer is slow, so it runs once, and ours runs no more often."""
        proven = [record for record in read_records() if record.proven]
        our_sum = their_sum = 0.0
        for record in proven:
            ours, theirs = self.proof_seconds(self.cli, record), self.peer_seconds(record)
            self.targets.note(f"level {record.level}: {ours:.3f} s, the peer {theirs:.1f} s")
            our_sum += ours
            their_sum += theirs
        least = 5.0
        if self.released:
            least = their_sum / sum(self.proof_seconds(self.released, record) for record in proven)
            self.targets.note(f"the released build is {least:.1f} times faster than the peer")
        self.targets.at_least("times faster than the peer, in sum", their_sum / our_sum,
                              round(least, 1))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART",
                        help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--peer", metavar="COMMAND",
                        help="runs former_solver, built for the board of {level} and one thread")
    parser.add_argument("--released", metavar="PROGRAM", help="blast-cli of release 0.1.0")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6),
                        help="of the maps and stray moves that builds are compared on "
                             "(default: a fresh one)")
    parser.add_argument("--maps", type=int, default=10, help="of each kind, in the part on wins")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="a release build")
    parser.add_argument("--rounds", type=int, default=5, help="of the part on threads")
    arguments = parser.parse_args()
    parts = arguments.parts or PARTS
    if not set(parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    if "peer" in parts and not arguments.peer:
        parser.error("give --peer, or name the parts that are to run without it")
    if set(parts) & set(GAIN_PARTS) and not arguments.released:
        parser.error("give --released, or name the parts that are to run without it")
    if min(arguments.rounds, arguments.maps) < 1:
        parser.error("--rounds and --maps must be at least 1")
    cli = str(arguments.build / "src/cli/blast-cli")
    for program in filter(None, (cli, arguments.released)):
        output_of((program, "--version"))
    targets = Targets()
    with tempfile.TemporaryDirectory() as scratch:
        own = Benchmark(cli, arguments, Path(scratch), targets)
        gains = Gains(cli, arguments, Path(scratch), targets)
        print(f"{hardware()}, seed {arguments.seed}")
        for part in parts:
            getattr(gains if part in GAIN_PARTS else own, f"check_{part}")()
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
