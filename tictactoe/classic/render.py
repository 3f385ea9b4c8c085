"""Types to text. Printing instantiates no template."""

from typelist import to_python

from .rules.board import e, o, winner_by, x

SIDE = 3
DRAW = "Draw"
MARKS: dict[type, str] = {e: "-", x: "X", o: "O"}
#: Who has won if the compiler's move ended the game, and who if the player's did.
_AFTER_A_MOVE, _WITH_NO_MOVE = ("compiler", "you") if to_python(winner_by[x]) is x else ("you", "compiler")
#: The last line of a result, by its winner and by whether the compiler moved.
VERDICTS: dict[tuple[type, bool], str] = {
    (x, True): f"X winner ({_AFTER_A_MOVE})",
    (o, True): f"O winner ({_AFTER_A_MOVE})",
    (x, False): f"X winner ({_WITH_NO_MOVE})",
    (o, False): f"O winner ({_WITH_NO_MOVE})",
    (e, False): DRAW,
}


def print_move(result: object) -> None:
    """Print a result of `game`."""
    print(_result_text(*to_python(result)))


def print_game(results: object) -> None:
    """Print a result of `whole_game`."""
    for result in to_python(results):
        print(_result_text(*result), end="\n\n")
    print()


def board_text(cells: list[type]) -> str:
    rows = [cells[start : start + SIDE] for start in range(0, len(cells), SIDE)]
    return "\n".join([" ".join([MARKS[cell] for cell in row]) for row in rows])


def board_picture(nine_items: object) -> str | None:
    """For the debugger. None unless the list is a board."""
    cells = to_python(nine_items)
    return board_text(cells) if all(cell in (e, x, o) for cell in cells) else None


def boards_in_a_row(boards: list[list[type]]) -> str:
    pictures = [board_text(cells).splitlines() for cells in boards]
    return "\n".join(["   ".join(row) for row in zip(*pictures, strict=True)])


def game_text(seed: int, level: int, board: object) -> str:
    """The expression for one move, as it is typed at the prompt."""
    cells = ", ".join([figure.__name__ for figure in to_python(board)])
    return f"game[{seed}, {level}, type_list_n[{cells}]]"


def _result_text(position: object, winner: type, cells: list[type]) -> str:
    return "\n".join(filter(None, [board_text(cells), VERDICTS.get((winner, bool(cells)))]))
