"""Reading a square board of one-character cells, however they are laid out."""

from .inl import SEPARATORS, InputError, content_lines, quoted

EMPTY = "e"
#: The cell that each lower-case character stands for. The escapes are the Cyrillic look-alikes.
SPELLINGS = {
    **dict.fromkeys("x\u0445", "x"),
    **dict.fromkeys("o0\u043e", "o"),
    **dict.fromkeys("e-._\u0435", EMPTY),
}


def parse_grid(text: str, source: str, side: int, captions: tuple[str, ...] = ()) -> str:
    """The cells, row by row, as `e`, `x` and `o`. `captions` are lines that the game prints by a board."""
    ignored = [caption.lower().split() for caption in captions]
    lines = ["" if line.lower().split() in ignored else line for line in content_lines(text, source)]
    cells, places = _written_cells(lines, source)
    size = side * side
    if len(cells) == size:
        _refuse_stray_blanks(lines, source, side)
        return cells
    if len(cells) < size and (sheet := _spreadsheet_cells(lines, source, side)):
        return sheet
    place = places[size] if len(cells) > size else None
    raise InputError(source, f"expected {size} cells, found {len(cells)}", place)


def _written_cells(lines: list[str], source: str) -> tuple[str, list[tuple[int, int]]]:
    cells, places = "", []
    for number, line in enumerate(lines, 1):
        for column, character in enumerate(line, 1):
            if character.lower() in SPELLINGS:
                cells += SPELLINGS[character.lower()]
                places.append((number, column))
            elif not character.isspace() and character not in SEPARATORS:
                cause = f"unknown cell {quoted(character)}: expected x, o, or e for an empty cell"
                raise InputError(source, cause, (number, column))
    return cells, places


def cells_in(text: str) -> str:
    """The cells that are written in a piece of text."""
    return "".join([SPELLINGS.get(character, "") for character in text.lower()])


def _refuse_stray_blanks(lines: list[str], source: str, side: int) -> None:
    """With every cell written out, a blank field is a margin around whole rows, or one cell too many."""
    for number, line in enumerate(lines, 1):
        count = len(cells_in(line))
        seen, previous = 0, ""
        for column, character in enumerate(line, 1):
            if character in SEPARATORS:
                if previous in ("", character) and (0 < seen < count or count % side):
                    cause = f"a blank cell as well as {side * side} written ones: remove one or the other"
                    raise InputError(source, cause, (number, column))
            elif character.isspace():
                continue
            else:
                seen += 1
            previous = character


def _spreadsheet_cells(lines: list[str], source: str, side: int) -> str | None:
    """The cells of a table in which blank means empty, or None if the lines are no such table."""
    separators = [separator for separator in SEPARATORS if any(separator in line for line in lines)]
    rows = [_fields(line, separators or ["\t"], side) for line in lines]
    rows = [row for row in rows if any(row) or len(row) >= side]
    if len(rows) < side or any(len(row) < side or max(map(len, row)) > 1 for row in rows):
        return None
    # Among written-out empty cells, a row that is shorter than the others has lost one.
    if any(EMPTY in row for row in rows) and len(set(map(len, rows))) > 1:
        return None
    used = [(down, across) for down, row in enumerate(rows) for across, cell in enumerate(row) if cell]
    if not used:
        return EMPTY * side * side
    tops = _starts([down for down, _ in used], len(rows), side)
    lefts = _starts([across for _, across in used], min(map(len, rows)), side)
    if not tops or not lefts:
        return None
    if len(tops) > 1 or len(lefts) > 1:
        cause = f"the blank cells are ambiguous: keep {side} rows of {side}, or write e in empty cells"
        raise InputError(source, cause)
    top, left = tops[0], lefts[0]
    return "".join([cell or EMPTY for row in rows[top : top + side] for cell in row[left : left + side]])


def _fields(line: str, separators: list[str], side: int) -> list[str]:
    framed = line.strip()
    if framed.count("|") == side + 1 and framed[0] == framed[-1] == "|":
        line = framed[1:-1]
    for separator in separators:
        line = line.replace(separator, ",")
    return [cells_in(field) for field in line.split(",")]


def _starts(used: list[int], available: int, side: int) -> range:
    """Where `side` rows (or columns) can start, if they are to cover all the used ones."""
    return range(max(0, max(used) - side + 1), min(min(used), available - side) + 1)
