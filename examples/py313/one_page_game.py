"""Tic-tac-toe on one page, in Python 3.13's spelling. It makes the real game's moves at levels 0 to 2."""

from typing import Literal

from typelist import (
    Data, Eval, Template, Unbound, _, _1, case_, count, default_, empty_list, first, flat_map, head, if_,
    less, list_of, match_, merge, modulus, pair, random_shuffle, same_type, second, select, set_at, to_python,
    transform, tuple_, type_at, type_list_n,
)  # fmt: skip


class e: ...  # an empty cell; as a winner, nobody


class x: ...


class o: ...


class line[A, B, C](Data): ...


type nowhere = Literal[-1]
type corners = list_of[Literal[0], Literal[2], Literal[6], Literal[8]]
type ring = type_list_n[corners, Literal[1], Literal[3], Literal[5], Literal[7]]
type lines = list_of[
    line[Literal[0], Literal[1], Literal[2]], line[Literal[3], Literal[4], Literal[5]],
    line[Literal[6], Literal[7], Literal[8]], line[Literal[0], Literal[3], Literal[6]],
    line[Literal[1], Literal[4], Literal[7]], line[Literal[2], Literal[5], Literal[8]],
    line[Literal[0], Literal[4], Literal[8]], line[Literal[2], Literal[4], Literal[6]],
]  # fmt: skip
type mover[Board] = if_[modulus[count[e, Board], Literal[2]], x, o]
type figures[A, B, C, Board] = line[type_at[A, Board], type_at[B, Board], type_at[C, Board]]


class won[Board, A, B = Unbound, C = Unbound, Fig = type_at[A, Board]](Template[Board, line[A, B, C]]):
    """If the line is complete, the "move" that says who has won. A move is `pair[position, winner]`."""

    type: match_[
        figures[A, B, C, Board],
        case_[line[e, _, _], empty_list],
        case_[line[Fig, Fig, Fig], list_of[pair[nowhere, Fig]]],
        default_[empty_list],
    ]


class gap[Fig, Winner, Board, A, B = Unbound, C = Unbound](Template[Fig, Winner, Board, line[A, B, C]]):
    """The move to the cell where `Fig` would complete the line, if there is one."""

    type: match_[
        figures[A, B, C, Board],
        case_[line[e, Fig, Fig], list_of[pair[A, Winner]]],
        case_[line[Fig, e, Fig], list_of[pair[B, Winner]]],
        case_[line[Fig, Fig, e], list_of[pair[C, Winner]]],
        default_[empty_list],
    ]


class priorities[
    Seed,
    Level,
    Ring = random_shuffle[Seed, ring],
    Best = type_list_n[Literal[4], random_shuffle[Seed, corners], Ring],
](Template):
    type: match_[
        Level,
        case_[Literal[2], Best],
        case_[Literal[1], type_list_n[Literal[4], Ring]],
        case_[Literal[0], random_shuffle[Seed, Best]],
    ]


class moves[
    Seed,
    Level,
    Board,
    Mover = mover[Board],
    Ends = flat_map[lines, won[Board, _1]],
    Wins = flat_map[lines, gap[Mover, Mover, Board, _1]],
    Blocks = flat_map[lines, gap[if_[same_type[Mover, x], o, x], e, Board, _1]],
    Draws = if_[less[count[e, Board], Literal[3]], list_of[pair[nowhere, e]], empty_list],
    Free = select[priorities[Seed, Level], same_type[type_at[_1, Board], e]],
](Template):
    type: merge[Ends, Wins, Blocks, Draws, transform[Free, pair[_1, e]]]


class game[Seed, Level, Board, Move = head[moves[Seed, Level, Board]], Pos = first[Move]](Template):
    """The position that is played, the winner, and the new board."""

    type: tuple_[
        Pos, second[Move], if_[same_type[Pos, nowhere], empty_list, set_at[Pos, mover[Board], Board]]
    ]


type reply = game[Literal[12345], Literal[2], list_of[x, x, e, o, o, e, e, e, e]]
winning_cell: Eval[first[reply]] = 2  # with the plugin, mypy plays the move, and refuses any other cell


if __name__ == "__main__":
    position, winner, board = to_python(reply)
    print(position, winner.__name__, "".join(cell.__name__ for cell in board))
