"""A starter bot for Gomoku. Try: sparring match gomoku "python3 gomoku.py" level:1"""

import random
import sys

Point = tuple[int, int]
ME, THEM = 1, 2
board: dict[Point, int] = {}
size = 15


def worth(point: Point, player: int) -> float:
    """How good a stone on `point` would be for `player`: long rows count most."""
    total = 0.0
    for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]:
        length = 1
        for sign in (1, -1):
            x, y = point[0] + sign * dx, point[1] + sign * dy
            while board.get((x, y)) == player:
                length, x, y = length + 1, x + sign * dx, y + sign * dy
        total += 10**length
    return total


def choose() -> Point:
    empty = [(x, y) for x in range(size) for y in range(size) if (x, y) not in board]
    random.shuffle(empty)
    best = max(empty, key=lambda point: 2 * worth(point, ME) + worth(point, THEM))
    return best if board else (size // 2, size // 2)


for line in sys.stdin:
    match line.replace(",", " ").split():
        case ["START", n]:
            size, board = int(n), {}
            print("OK", flush=True)
        case ["TURN", x, y]:
            board[int(x), int(y)] = THEM
        case [x, y, player] if x.isdigit():  # A stone between BOARD and DONE.
            board[int(x), int(y)] = int(player)
    if line.startswith(("BEGIN", "TURN", "DONE")):
        move = choose()
        board[move] = ME
        print(*move, sep=",", flush=True)
