"""A starter bot. Try: sparring match tictactoe "python3 tictactoe.py" level:1"""

import random
import sys

# The cells are 0 to 8, row by row from the top left.
ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8)]
ROWS += [(0, 4, 8), (2, 4, 6)]
EMPTY, ME, THEM = 0, 1, 2
board = [EMPTY] * 9


def choose() -> int:
    """Wins if it can, blocks if it must, and otherwise plays anywhere."""
    for player in (ME, THEM):
        for row in ROWS:
            if sorted(board[cell] for cell in row) == [EMPTY, player, player]:
                return next(cell for cell in row if board[cell] == EMPTY)
    return random.choice([cell for cell in range(9) if board[cell] == EMPTY])


for line in sys.stdin:
    match line.replace(",", " ").split():
        case ["START", _]:
            board = [EMPTY] * 9
            print("OK", flush=True)
        case ["TURN", x, y]:
            board[3 * int(y) + int(x)] = THEM
        case [x, y, player] if x.isdigit():  # A mark between BOARD and DONE.
            board[3 * int(y) + int(x)] = int(player)
    if line.startswith(("BEGIN", "TURN", "DONE")):
        move = choose()
        board[move] = ME
        print(move % 3, move // 3, sep=",", flush=True)
