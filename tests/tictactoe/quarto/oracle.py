"""Quarto in plain Python, written the obvious way, for the rules to be compared with."""

import random
from functools import cache

STRAIGHT = [
    *(tuple(range(row * 4, row * 4 + 4)) for row in range(4)),
    *(tuple(range(column, 16, 4)) for column in range(4)),
    (0, 5, 10, 15),
    (3, 6, 9, 12),
]
BLOCKS = [(cell, cell + 1, cell + 4, cell + 5) for cell in (0, 1, 2, 4, 5, 6, 8, 9, 10)]
EMPTY = (None,) * 16


def lines(squares):
    return STRAIGHT + BLOCKS if squares else STRAIGHT


@cache
def alike(*pieces):
    return None not in pieces and any(len({piece & bit for piece in pieces}) == 1 for bit in (1, 2, 4, 8))


def won_lines(board, squares):
    return [(a, b, c, d) for a, b, c, d in lines(squares) if alike(board[a], board[b], board[c], board[d])]


def outcome(board, squares):
    if won_lines(board, squares):
        return "second" if board.count(None) % 2 else "first"
    return None if None in board else "draw"


def put(board, cell, piece):
    return board if cell is None else (*board[:cell], piece, *board[cell + 1 :])


def free(board):
    return [cell for cell in range(16) if board[cell] is None]


def can_win(board, piece, squares):
    return any(won_lines(put(board, cell, piece), squares) for cell in free(board))


def legal_moves(board, hand, squares):
    stash = [piece for piece in range(16) if piece != hand and piece not in board]
    return [
        (cell, gift)
        for cell in ([None] if hand is None else free(board))
        for gift in ([None] if outcome(put(board, cell, hand), squares) else stash)
    ]


def move_value(board, hand, move, squares):
    """1, 0 or -1 for the player who makes the move, if both play perfectly after it."""
    cell, gift = move
    after = put(board, cell, hand)
    return int(bool(won_lines(after, squares))) if gift is None else -value(after, gift, squares)


@cache
def value(board, hand, squares):
    if can_win(board, hand, squares):
        return 1
    best = -1
    for move in legal_moves(board, hand, squares):
        best = max(best, move_value(board, hand, move, squares))
        if best == 1:
            break
    return best


def position(seed, empty_cells, squares, is_quiet=False):
    """A game that is not over. If it `is_quiet`, the piece in hand cannot win at once."""
    chance = random.Random(seed)
    while True:
        hand, *pieces = chance.sample(range(16), 17 - empty_cells)
        board = tuple(chance.sample(pieces + [None] * empty_cells, 16))
        if not won_lines(board, squares) and not (is_quiet and can_win(board, hand, squares)):
            return board, hand


def safe_moves(board, hand, squares):
    moves = legal_moves(board, hand, squares)
    return [
        (cell, gift)
        for cell, gift in moves
        if gift is not None and not can_win(put(board, cell, hand), gift, squares)
    ]


def wins_within(depth, board, hand, move, squares):
    """Whether a safe move leaves the opponent without one, by force, within `depth` moves of either side."""
    board, hand = put(board, move[0], hand), move[1]
    for cell, gift in safe_moves(board, hand, squares):
        after = put(board, cell, hand)
        answers = safe_moves(after, gift, squares) if depth > 1 else []
        if not any(wins_within(depth - 2, after, gift, answer, squares) for answer in answers):
            return False
    return True


def sharpness(board, squares):
    total = 0
    for line in lines(squares):
        pieces = [board[cell] for cell in line if board[cell] is not None]
        traits = [(bit, has) for bit in (1, 2, 4, 8) for has in (0, bit)]
        total += (1 + len(pieces)) * sum(all(piece & bit == has for piece in pieces) for bit, has in traits)
    return total
