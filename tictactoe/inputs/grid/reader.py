"""From lines of text to the cells of a board."""

from collections.abc import Sequence

from ..errors import InputError
from .brackets import split_rows
from .code import without_code
from .columns import aligned_cells
from .coordinates import columns_named, without_coordinates
from .empties import refuse_doubtful_blank, with_numbers_empty
from .marks import Mark, Misfit, Row, has_written_empty, line_reader
from .ruling import Picture, is_dashes, is_rule, is_solid, pictures
from .sizing import apparent_side, usual_width
from .spellings import Spelling
from .tables import table_cells
from .titles import is_title, without_lead_in
from .written import refuse_ragged, refuse_stray_blanks, refuse_stray_dashes


def parse_grid(lines: list[str], source: str, sides: range, spelling: Spelling, spare: int = 0) -> list[Mark]:
    """The cells of a board, row by row, from `uncommented_lines`.

    Its side is one of `sides`. If every cell is written out, up to `spare` more may follow it.
    """
    reader = _Reader(sides, spelling, spare)
    try:
        return reader.cells(lines)
    except Misfit as misfit:
        cause = misfit.cause
        if reader.last_title and not misfit.place:
            cause += f" (line {reader.last_title} was read as a title)"
        raise InputError(source, cause, misfit.place) from None


class _Reader:
    def __init__(self, sides: range, spelling: Spelling, spare: int) -> None:
        self.sides = sides
        self.spelling = spelling
        self.spare = spare
        self.read_line = line_reader(spelling, sides[-1])
        self.last_title = 0

    def cells(self, text: list[str]) -> list[Mark]:
        lines = [self.read_line(line, number) for number, line in enumerate(without_code(text), 1)]
        ruled, unruled = pictures(list(split_rows(self._without_titles(lines))))
        misfits: dict[tuple[bool, int], Misfit] = {}
        # Dashes are rules if that makes a square of the other lines. Only otherwise are they cells.
        for group in ruled, unruled:
            boards = []
            for picture in group:
                try:
                    boards.append(self._cells_of(picture, may_wrap=group is unruled))
                except Misfit as misfit:
                    misfits[self._distance_from_square(picture)] = misfit
            if len({tuple([mark.cell for mark in board]) for board in boards}) > 1:
                raise Misfit("the rules and the empty cells are ambiguous: write . in each empty cell")
            if boards:
                return boards[0]
        raise misfits[min(misfits)]

    def _without_titles(self, lines: list[Row]) -> list[Row]:
        """The lines below the last title. The last line of all is never one."""
        written = [index for index, line in enumerate(lines) if line.marks]
        for index in written:
            line = lines[index].line or ""
            if not lines[index].cells or is_rule(line) or is_dashes(line):
                continue
            if columns_named(lines[index], self.sides):
                break
            if index == written[-1] or not is_title(lines[index]):
                lines[index] = self.read_line(without_lead_in(line), index + 1)
                break
            self.last_title = index + 1
        return lines[self.last_title :]

    def _cells_of(self, picture: Picture, may_wrap: bool) -> list[Mark]:
        """Unless `may_wrap`, the board must be one line, or one line for each row."""
        rows, header, stated = without_coordinates(picture.rows, self.sides, self.spare)
        self._refuse_unknown(rows)
        side = stated or apparent_side(rows, self.sides)
        written = [row for row in rows if row.cells]
        cells = [mark for row in written for mark in row.cells]
        area = side * side
        is_complete = area <= len(cells) <= area + self.spare
        is_strict = self.spelling.is_word or bool(stated or picture.rules)
        if not is_complete:
            placed = aligned_cells(rows, side, header, picture.rules) or table_cells(rows, side)
            if placed is None:
                refuse_ragged(written, side, is_strict=False)
                raise _miscount(rows, side)
            cells = placed
        elif side <= len(written) <= side + self.spare or (not stated and (may_wrap or len(written) == 1)):
            refuse_ragged(written, side, is_strict)
            refuse_stray_dashes(written, side)
            if not self.spelling.is_word:
                refuse_stray_blanks(written, side)
        else:
            raise Misfit(f"expected {side} rows, found {len(written)}")
        refuse_doubtful_blank(cells)
        return with_numbers_empty(cells)

    def _refuse_unknown(self, rows: Sequence[Row]) -> None:
        """Refuse a mark that is no cell. Numbers are checked later, unless the game's cells are words."""
        for row in rows:
            for mark in row.cells:
                if not mark.cell and (self.spelling.is_word or not mark.text.isdecimal()):
                    raise Misfit(self.spelling.refusal(mark.text), mark.place)

    def _distance_from_square(self, picture: Picture) -> tuple[bool, int]:
        """A sort key. If no picture fits, the error reported is that of the one nearest to a square."""
        rows = [row for row in picture.rows if row.marks]
        side = self.sides[0] if len(self.sides) == 1 else usual_width(rows)
        has_long_dashes = any(is_solid(row.line) and len(row.cells) > side + 1 for row in rows)
        return has_long_dashes and sum(len(row.cells) for row in rows) != side * side, abs(len(rows) - side)


def _miscount(rows: Sequence[Row], side: int) -> Misfit:
    marked = [row for row in rows if row.marks]
    if 1 < len(marked) < side and all(row.dividers for row in marked) and not has_written_empty(marked):
        return Misfit(f"expected {side} rows, found {len(marked)}")
    cells, area = [mark for row in rows for mark in row.cells], side * side
    return Misfit(f"expected {area} cells, found {len(cells)}", cells[area].place if cells[area:] else None)
