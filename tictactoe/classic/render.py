"""Types to text. Nothing here instantiates a template."""

from typelist import to_python

from .rules.board import e, o, x

SIDE = 3
DRAW = "Draw"
MARKS: dict[type, str] = {e: "-", x: "X", o: "O"}
#: The last line of a result, by its winner and by whether the compiler moved.
VERDICTS: dict[tuple[type, bool], str] = {
    (x, True): "X winner (compiler)",
    (o, True): "O winner (compiler)",
    (x, False): "X winner (you)",
    (o, False): "O winner (you)",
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


def rows_of(cells: list[type]) -> list[list[type]]:
    return [cells[start : start + SIDE] for start in range(0, len(cells), SIDE)]


def board_text(cells: list[type]) -> str:
    return "\n".join([" ".join([MARKS[cell] for cell in row]) for row in rows_of(cells)])


def boards_in_a_row(boards: list[list[type]]) -> str:
    pictures = [board_text(cells).splitlines() for cells in boards]
    return "\n".join(["   ".join(row) for row in zip(*pictures, strict=True)])


def game_text(seed: int, level: int, board: object) -> str:
    """The expression for one move, as it is typed at the prompt."""
    cells = ", ".join([figure.__name__ for figure in to_python(board)])
    return f"game[{seed}, {level}, type_list_n[{cells}]]"


def _result_text(position: object, winner: type, cells: list[type]) -> str:
    return "\n".join(filter(None, [board_text(cells), VERDICTS.get((winner, bool(cells)))]))
