#!/usr/bin/env python3
"""Plays `sparring rps-bot` against OpenSpiel's 43 RoShamBo bots.

Needs `pip install open-spiel`, and Linux or macOS. See docs/rps.md.
"""

import argparse
import ctypes
import math
import statistics
import subprocess
import sys
import zlib
from typing import IO

import pyspiel  # type: ignore[import-not-found]

THROWS = 1000
LETTERS = "RPS"
GAME = f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})"
# By how many steps the first throw is above the second.
POINTS = (0, 1, -1)


class Pipe:
    """The `rps-bot` protocol, in which a throw is always waiting to be read."""

    def __init__(self, lines_in: IO[str], lines_out: IO[str]) -> None:
        self.lines_in = lines_in
        self.lines_out = lines_out
        self.throw = self.read()

    def read(self) -> int:
        letter = self.lines_out.readline().strip()
        if len(letter) != 1 or letter not in LETTERS:
            sys.exit(f"error: rps-bot answered {letter!r} instead of a throw")
        return LETTERS.index(letter)

    def send(self, line: str) -> None:
        self.lines_in.write(line + "\n")
        self.lines_in.flush()
        self.throw = self.read()


def play_match(pipe: Pipe, name: str, seed: str) -> int:
    """Sparring's wins minus losses in one match against the bot `name`."""
    # The bots all draw from the C library's generator.
    ctypes.CDLL(None).srandom(zlib.crc32(seed.encode()))
    bot = pyspiel.make_roshambo_bot(1, name, THROWS)
    state = pyspiel.load_game(GAME).new_initial_state()
    pipe.send("new")
    score = 0
    for _ in range(THROWS):
        ours, theirs = pipe.throw, bot.step(state)
        state.apply_actions([ours, theirs])
        score += POINTS[(ours - theirs) % 3]
        pipe.send(LETTERS[theirs])
    return score


def benchmark(pipe: Pipe, matches: int, seed: int) -> None:
    means: dict[str, float] = {}
    errors: list[float] = []
    for name in pyspiel.roshambo_bot_names():
        scores = [play_match(pipe, name, f"{seed} {name} {n}") for n in range(matches)]
        means[name] = statistics.mean(scores)
        errors.append(statistics.stdev(scores) / math.sqrt(matches))
        print(f"{name:16} {means[name]:7.1f} ±{errors[-1]:.1f}", flush=True)

    mean, error = statistics.mean(means.values()), math.hypot(*errors) / len(errors)
    worst = min(means, key=means.__getitem__)
    print(f"return {mean:.1f} ±{error:.1f} in {matches} matches a bot")
    print(f"worst {means[worst]:.1f}, against {worst}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/sparring")
    parser.add_argument("--opponent", default="master")
    parser.add_argument("--matches", type=int, default=100, help="against each bot")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.matches < 2:
        parser.error("an error bar needs at least two matches")

    options = ["--opponent", args.opponent, "--seed", str(args.seed)]
    try:
        process = subprocess.Popen(
            [args.binary, "rps-bot", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
    except OSError as error:
        parser.error(f"cannot run {args.binary}: {error.strerror}")
    with process:
        assert process.stdin and process.stdout
        benchmark(Pipe(process.stdin, process.stdout), args.matches, args.seed)


if __name__ == "__main__":
    main()
