"""Reading a drawn board: remove its titles, brackets, rules and coordinates, and a square must be left."""

import math
from typing import NamedTuple

from ..errors import InputError, quoted
from .blanks import aligned_cells, table_cells
from .coordinates import without_coordinates
from .marks import Mark, Misfit, Rows, has_written_empty
from .refusals import refuse_ragged, refuse_stray_blanks, refuse_stray_dashes, with_empties
from .ruling import Picture, is_dashes, is_solid, pictures
from .source_code import split_rows, without_code
from .spellings import Spelling
from .titles import split_titles


class Drawing(NamedTuple):
    """What a game expects of a board. The fields are arguments of `parse_grid`."""

    sides: range
    spelling: Spelling
    spare: int

    def read(self, lines: list[str], source: str) -> tuple[list[Mark], list[str]]:
        titles, rows = split_titles(without_code(lines), self.sides, self.spelling)
        try:
            return self._only_board(list(split_rows(rows))), titles
        except Misfit as misfit:
            cause, *place = misfit.args
            if not any(place) and (title := "".join(titles).strip()):
                cause += f" ({quoted(title)} was read as a title)"
            raise InputError(source, cause, *place) from None

    def _only_board(self, lines: Rows) -> list[Mark]:
        """Lines of dashes are rules if the other lines then make a square. Only otherwise are they cells."""
        misfits: dict[tuple[bool, int], Misfit] = {}
        for group in pictures(lines):
            boards = {}
            for picture in group:
                try:
                    cells = self._cells(picture)
                    boards[tuple([mark.cell for mark in cells])] = cells
                except Misfit as misfit:
                    rows = [row for row in picture.rows if row.marks]
                    usual_width = _most_common([len(row.cells) for row in rows])
                    side = self.sides[0] if len(self.sides) == 1 else usual_width
                    has_stray_rule = any(is_solid(row.line) and len(row.cells) > 2 * side for row in rows)
                    misfits.setdefault((has_stray_rule, abs(len(rows) - side)), misfit)
            if len(boards) > 1:
                raise Misfit("the rules and the empty cells are ambiguous: write . in each empty cell")
            if boards:
                return boards.popitem()[1]
        raise misfits[min(misfits)]  # the error of the reading that came nearest to a square

    def _cells(self, picture: Picture) -> list[Mark]:
        rows, header, stated = without_coordinates(picture.rows, self.sides)
        written = [row for row in rows if row.cells]
        cells = [mark for row in written for mark in row.cells]
        for mark in cells:
            if not mark.cell and (self.spelling.is_word or not mark.text.isdecimal()):
                raise Misfit(self.spelling.refusal(mark.text), mark.place)
        side = stated or self._apparent_side(rows, len(cells))
        area = side * side
        if not area <= len(cells) <= area + self.spare:
            if placed := aligned_cells(rows, side, header, picture.rules) or table_cells(rows, side):
                return with_empties(placed)
            refuse_ragged(written, side, is_strict=False)
            table = [row for row in rows if len(row.fields) > 1]
            if 1 < len(table) < side and not has_written_empty(rows):
                raise Misfit(f"expected {side} rows, found {len(table)}")
            extra = cells[area].place if len(cells) > area else None
            raise Misfit(f"expected {area} cells, found {len(cells)}", extra)
        has_dashed_rules = len(written) > 1 and any(is_dashes(rule.line) for rule in picture.rules)
        is_drawn = (self.spelling.is_word or bool(picture.rules)) and len(written) in (side, side + 1)
        refuse_ragged(written, side, is_strict=bool(stated) or has_dashed_rules or is_drawn)
        refuse_stray_dashes(written, side)
        if not self.spelling.is_word:
            refuse_stray_blanks(written, side)
        return with_empties(cells)

    def _apparent_side(self, rows: Rows, count: int) -> int:
        """The width of most rows; or where empty cells are left blank, the number of rows."""
        if len(self.sides) == 1:
            return self.sides[0]
        table = [row for row in rows if len(row.fields) > 1] or [row for row in rows if row.line]
        widths = [len(row.cells) for row in rows if row.cells]
        side = _most_common(widths)
        if abs(len(widths) - side) > 1 and math.isqrt(count) ** 2 == count:  # the lines are not rows
            side = math.isqrt(count)
        if len(table) == 1:
            side = math.isqrt(max(count, len(table[0].fields)))
        elif not has_written_empty(rows) and any(row.marks for row in table) and len(table) ** 2 >= count:
            side, width = len(table), _most_common([len(row.fields) for row in table])
            # A frame adds two fields, and a divider at the end of each row adds one.
            widths = [width - 2, width] if all(row.is_framed for row in table) else [width, width - 1]
            if side not in widths and widths[0] != 1:
                raise Misfit(f"{side} rows of {widths[0]} cells are not a square: add a line such as size 20")
        if side not in self.sides:
            raise Misfit(f"size '{side}' is out of range: expected {self.sides[0]} to {self.sides[-1]}")
        return side


def _most_common(widths: list[int]) -> int:
    return max(dict.fromkeys(filter(None, widths)), key=widths.count, default=0)
