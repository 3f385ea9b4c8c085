"""Perfect play in any game, once few enough tables are left.

The memo holds the worth of each table, so the cost follows the number of tables and not the size of the tree.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, _2, accumulate, and_, as_set, bit_and, bit_or, case_, contains, dec, default_,
    empty_list, empty_type, erase_if, first, flat_map, for_, greater, greater_equal, head, if_, in_unit, inc,
    iota, length, less, list_of, map_at, match_, max_, max_element, merge, min_element, minus, negate, not_,
    pair, plus, random_shuffle, same_type, second, shift_left, switch_, tail, times, transform, type_list,
    zip_,
)  # fmt: skip

from .ordering import at_most
from .selective import won
from .turns import after_act, drawn, legal_acts, mover_at, verdict_at
from .variables import (
    Best, Bit, Count, Depth, Done, IsMover, New, Numbers, Parts, Path, Pending, Player, Rules, Run, Runs,
    Table, Tables, Verdict, Worths,
)  # fmt: skip

most_tables: TypeAlias = Literal[10_000]
#: How many tables are expanded before the new ones are counted.
batch_size: TypeAlias = Literal[100]
no_limit: TypeAlias = Literal[-1]
every_bit: TypeAlias = Literal[-1]


class successors(Template[Rules, Table]):
    type: transform[legal_acts[Rules, Table], after_act[Rules, Table, _1]]


# Counting the tables. `contains` builds an index for each new list, so one growing list of the tables seen
# would be indexed again and again. They are kept in runs instead, each over twice as long as the one before.


class with_run(Template[Run, Runs]):
    """The runs, with one more. It is merged with the next for as long as that is not much longer."""

    type: if_[
        and_[length[Runs], greater_equal[times[length[Run], Literal[2]], length[head[Runs]]]],
        with_run[merge[Run, head[Runs]], tail[Runs]],
        type_list[Run, Runs],
    ]


class not_in(Template[Tables, Run]):
    type: erase_if[Tables, contains[_1, Run]]


class reachable(Template[Rules, Pending, Runs, Count], Where[New, Parts], memoised=False):
    """The `Count` tables of the runs, and all that the pending ones lead to; none if they are too many.

    The new tables are shuffled, since tables that are alike lead to the same ones, and so to few new ones.
    """

    type: switch_[
        case_[greater[Count, most_tables], empty_list],
        case_[not_[length[Pending]], flat_map[Runs, _1]],
        default_[reachable[Rules, merge[New, second[Parts]], with_run[New, Runs], plus[Count, length[New]]]],
    ]
    New: random_shuffle[
        Count, accumulate[Runs, as_set[flat_map[first[Parts], successors[Rules, _1]]], not_in]
    ]
    Parts: at_most[batch_size, Pending]


# What a table is worth.


class final_worth(Template[Verdict, Player]):
    type: match_[Verdict, case_[Player, won], case_[drawn, Literal[0]], default_[negate[won]]]


class worth(Template[Rules, Player, Table, Depth], Where[Best, Worths, IsMover, Verdict]):
    """`won` for a win, its negation for a loss, and nearer 0 by one for each act until then.

    A draw is worth 0, and so is a game that can go on for more than `Depth` acts.
    """

    type: switch_[
        case_[not_[same_type[Verdict, empty_type]], final_worth[Verdict, Player]],
        case_[not_[Depth], Literal[0]],
        default_[minus[Best, minus[greater[Best, Literal[0]], less[Best, Literal[0]]]]],
    ]
    Best: if_[IsMover, max_element[Worths], min_element[Worths]]
    Worths: transform[successors[Rules, Table], worth[Rules, Player, _1, max_[dec[Depth], no_limit]]]
    IsMover: same_type[mover_at[Rules, Table], Player]
    Verdict: verdict_at[Rules, Table]


# If a table can come back, `worth` needs a limit to its depth, or it would need its own result.


class visited(Template[Rules, Numbers, Path, Done, Table], Where[Bit], memoised=False):
    """A depth-first search over sets of tables, as bits. It gives `every_bit` once it has met a cycle."""

    type: switch_[
        case_[bit_and[Done, Bit], Done],
        case_[bit_and[Path, Bit], every_bit],
        default_[
            bit_or[
                Bit,
                accumulate[
                    successors[Rules, Table], Done, visited[Rules, Numbers, bit_or[Path, Bit], _1, _2]
                ],
            ]
        ],
    ]
    Bit: shift_left[Literal[1], map_at[Table, Numbers]]


class worths(Template[Rules, Player, Tables, Depth]):
    type: transform[Tables, worth[Rules, Player, _1, Depth]]


class depth_needed(Template[Rules, Player, Table, Tables], Where[Numbers]):
    """With a cycle, the depth beyond which no table's worth changes."""

    type: if_[
        same_type[visited[Rules, Numbers, Literal[0], Literal[0], Table], every_bit],
        for_[
            Literal[0],
            not_[same_type[worths[Rules, Player, Tables, _1], worths[Rules, Player, Tables, inc[_1]]]],
            inc,
        ],
        no_limit,
    ]
    Numbers: zip_[Tables, iota[length[Tables]]]


class outlooks_among(Template[Rules, Table, Tables], Where[Depth, Player]):
    type: transform[
        if_[length[Tables], legal_acts[Rules, Table], empty_list],
        pair[_1, worth[Rules, Player, after_act[Rules, Table, _1], Depth]],
    ]
    Depth: depth_needed[Rules, Player, Table, Tables]
    Player: mover_at[Rules, Table]


class outlooks(Template[Rules, Table], Where[Run]):
    """`pair[act, its worth to the mover]` for each legal act; an empty list if too many tables are left."""

    type: in_unit[outlooks_among[Rules, Table, reachable[Rules, Run, list_of[Run], Literal[1]]]]
    Run: list_of[Table]
