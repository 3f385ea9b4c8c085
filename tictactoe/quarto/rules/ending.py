"""Playing a game until it ends."""

from typelist import Template, _1

from ...rules.loops import play_out
from .pieces import is_none
from .turn import game, reply, standing
from .variables import Board, Hand, Level, Seed, Squares


class whole_game(Template[Seed, Level, Squares, Board, Hand]):
    """The starting position as a reply with no move, then each reply to the one before it."""

    type: play_out[
        standing[Squares, Board, Hand],
        is_none[reply.outcome[_1]],
        game[Seed, Level, Squares, reply.board[_1], reply.gift[_1]],
    ]
