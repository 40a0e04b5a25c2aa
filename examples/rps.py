"""A starter bot. Try: sparring match rps "python3 rps.py" markov"""

import random
import sys
from collections import Counter
from itertools import pairwise

BEATEN_BY = {"R": "P", "P": "S", "S": "R"}
# Each round so far: my throw, and theirs.
rounds: list[tuple[str, str]] = []


def choose() -> str:
    """Beats what they have most often thrown after a round like the last one."""
    followers = Counter(
        theirs for before, (_, theirs) in pairwise(rounds) if before == rounds[-1]
    )
    if not followers:
        return random.choice("RPS")
    return BEATEN_BY[followers.most_common(1)[0][0]]


mine = choose()
print(mine, flush=True)
for line in sys.stdin:
    if line.strip() == "new":
        rounds.clear()
    else:
        rounds.append((mine, line.strip()))
    mine = choose()
    print(mine, flush=True)
