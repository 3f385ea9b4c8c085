"""Level 3: the shapes that a player's next stone could make, all over the board, and what they are worth.

A shape is live, or open, if it can grow at both ends. A live three can become a live four, which wins.
"""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Integer, Template, Where, _, bit_and, bit_count, bit_or, minus, plus, shift_left,
    shift_right, times,
)  # fmt: skip

from ....rules.variables import (
    A, B, C, Cells, D, Empty, Exact, Forks, Fours, FourThrees, Free, Layer, Live, Mover, Once, Record, Stack,
    Step, Stones, Threes, Twice, Twos, Waiter, Windows, Wins, Within, Worth,
)  # fmt: skip
from ..cells import across, down, down_left, down_right, union, without
from ..patterns import (
    cells_of, in_two_or_three, open_windows, pairs_in, windows_holding, windows_in, with_next,
)  # fmt: skip

# Four sets of cells are stacked in one integer, `stride * stride` bits apart, so that one operation
# handles them all.
twos_layer: TypeAlias = Literal[0]
threes_layer: TypeAlias = Literal[729]
fours_layer: TypeAlias = Literal[1458]
live_fours_layer: TypeAlias = Literal[2187]


class prospects(Data[Twos, Threes, Fours, Forks, FourThrees, Wins]):
    """Where a stone makes at least a live two, a live three, a four.

    On `Forks` it makes at least a live two in two directions. On `FourThrees` it makes a four in one
    and a live three in another. On `Wins` it makes a live four, or two fours.
    """

    class threes(Accessor[Record]): ...

    class fours(Accessor[Record]): ...

    class forks(Accessor[Record]): ...

    class four_threes(Accessor[Record]): ...

    class wins(Accessor[Record]): ...


class inner_cells(Template[Windows, Step]):
    """The four cells that each window shares with the next."""

    type: with_next[with_next[shift_left[Windows, Step], Step], plus[Step, Step]]


class shapes_in(Template[Integer[Windows], Integer[Step], Integer[Stones]], Where[Fours, Live, Twos, Threes]):
    """The stack of shapes for one direction, from the open windows that hold a stone."""

    type: union[
        shift_left[bit_or[inner_cells[Live, Step], cells_of[Twos, Step]], twos_layer],
        shift_left[bit_or[inner_cells[bit_and[Live, Twos], Step], Fours], threes_layer],
        shift_left[Fours, fours_layer],
        shift_left[inner_cells[bit_and[Live, Threes], Step], live_fours_layer],
    ]
    Fours: cells_of[Threes, Step]
    Live: without[pairs_in[Windows, Step], Stones]  # the next window is open too, and this one starts free
    Twos: bit_and[Windows, windows_holding[Literal[2], Stones, Step]]
    Threes: bit_and[Windows, windows_holding[Literal[3], Stones, Step]]


class shapes_along(
    Template[Integer[Step], Integer[Stones], Integer[Free], Exact], Where[Empty], memoised=False
):
    type: shapes_in[without[open_windows[Step, Stones, Free, Exact], Empty], Step, Stones]
    Empty: windows_in[Free, Step]


class layer(Template[Layer, Stack, Within]):
    type: bit_and[shift_right[Stack, Layer], Within]


class prospects_of(Template[Integer[Stones], Integer[Free], Exact], Where[Fours, Once, Twice, A, B, C, D]):
    type: prospects[
        layer[twos_layer, Once, Free],
        layer[threes_layer, Once, Free],
        Fours,
        layer[twos_layer, Twice, Free],
        layer[threes_layer, Twice, Fours],
        bit_or[layer[live_fours_layer, Once, Free], layer[fours_layer, Twice, Free]],
    ]
    Fours: layer[fours_layer, Once, Free]
    Once: union[A, B, C, D]
    Twice: bit_or[in_two_or_three[A, B, C], bit_and[bit_or[bit_or[A, B], C], D]]
    A: shapes_along[across, Stones, Free, Exact]
    B: shapes_along[down, Stones, Free, Exact]
    C: shapes_along[down_right, Stones, Free, Exact]
    D: shapes_along[down_left, Stones, Free, Exact]


#: What it is worth to be the one who moves.
initiative: TypeAlias = Literal[142]


class weighed(Template[Worth, Cells]):
    type: times[Worth, bit_count[Cells]]


class sum_of(Template[A, B, C]):
    type: plus[A, plus[B, C]]


class promise(Template[prospects[Twos, Threes, Fours, Forks, _, _]], memoised=False):
    """What the mover's prospects are worth."""

    type: plus[
        sum_of[weighed[Literal[1], Twos], weighed[Literal[58], Threes], weighed[Literal[31], Fours]],
        plus[weighed[Literal[37], Forks], weighed[Literal[34], bit_and[Forks, Threes]]],
    ]


class danger(Template[prospects[_, Threes, Fours, Forks, FourThrees, _]], memoised=False):
    """What the opponent's prospects are worth. They count for less, as the mover can spoil one first."""

    type: plus[
        sum_of[weighed[Literal[39], Threes], weighed[Literal[25], Fours], weighed[Literal[11], Forks]],
        plus[weighed[Literal[57], bit_and[Forks, Fours]], weighed[Literal[204], FourThrees]],
    ]


class advantage(Template[Mover, Waiter], memoised=False):
    """The value of a quiet position to the mover, from the prospects of both players."""

    type: plus[initiative, minus[promise[Mover], danger[Waiter]]]
