"""Tic-tac-toe in plain Python, sharing nothing with the rules. A board is a string of e, x and o."""

from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
CORNERS = [0, 2, 6, 8]
RING = [*CORNERS, 1, 3, 5, 7]
EMPTY_BOARD = "e" * 9


def mover(board):
    return "x" if board.count("x") == board.count("o") else "o"


def winner(board):
    return next((board[a] for a, b, c in LINES if board[a] == board[b] == board[c] != "e"), None)


def after(board, cell):
    return board[:cell] + mover(board) + board[cell + 1 :]


@cache
def legal_positions():
    found, pending = set(), [EMPTY_BOARD]
    while pending:
        board = pending.pop()
        if board not in found:
            found.add(board)
            if not winner(board):
                pending += [after(board, cell) for cell in range(9) if board[cell] == "e"]
    return sorted(found)


@cache
def value(board):
    """Minimax: 1 if the mover wins with best play, 0 for a draw, -1 for a loss."""
    if winner(board):
        return -1
    return max((-value(after(board, cell)) for cell in range(9) if board[cell] == "e"), default=0)


def best_cells(board):
    return {cell for cell in range(9) if board[cell] == "e" and -value(after(board, cell)) == value(board)}


def shuffled(seed, items):
    keys = []
    for _ in items:
        seed = (seed * 1140671485 + 12820163) % 2**24
        keys.append(seed)
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]


def priorities(seed, level):
    if level == 0:
        return shuffled(seed, priorities(seed, 2))
    return [4, *(shuffled(seed, CORNERS) if level == 2 else []), *shuffled(seed, RING)]


def completing_cell(board, figure):
    for line in LINES:
        if sorted(board[cell] for cell in line) == ["e", figure, figure]:
            return next(cell for cell in line if board[cell] == "e")
    return None


def reply(board, level, seed):
    """The position, the winner and the new board; -1 and an empty string when there is no move."""
    if winner(board):
        return -1, winner(board), ""
    me = mover(board)
    if (cell := completing_cell(board, me)) is not None:
        return cell, me, after(board, cell)
    if (cell := completing_cell(board, "o" if me == "x" else "x")) is not None:
        return cell, "e", after(board, cell)
    if board.count("e") < 3:
        return -1, "e", ""
    cell = next(cell for cell in priorities(seed, level) if board[cell] == "e")
    return cell, "e", after(board, cell)


def picture(board):
    marks = board.upper().replace("E", "-")
    return "".join(" ".join(marks[start : start + 3]) + "\n" for start in (0, 3, 6))


def move_output(board, level, seed):
    cell, victor, new_board = reply(board, level, seed)
    if cell < 0:
        return "Draw\n" if victor == "e" else f"{victor.upper()} winner (you)\n"
    return picture(new_board) + ("" if victor == "e" else f"{victor.upper()} winner (compiler)\n")


def selfplay_output(board, level, seed):
    text = picture(board) + "\n"
    while True:
        text += move_output(board, level, seed) + "\n"
        cell, victor, board = reply(board, level, seed)
        if cell < 0 or victor != "e":
            return text + "\n"
