"""The commands of Quarto."""

import argparse

from ..inl import parse_integer, read_seed
from ._options import Commands, parsed


def add_commands(commands: Commands) -> None:
    game = commands.add_game("quarto", _move, "play Quarto; with no command, print the reply to quarto.inl")
    game.parser.set_defaults(squares=False)
    move = game.add("move", _move, "print the compiler's reply to quarto.inl")
    selfplay = game.add("selfplay", _selfplay, "let the compiler play quarto.inl to its end")
    play = game.add("play", _play, "play a game against the compiler")
    play.add_argument("--level", help="how well the compiler plays, from 0 to 2 (default: ask)")
    play.add_argument("--turn", help="play first, which begins by giving a piece, or second (default: ask)")
    play.add_argument("--seed", help="one seed for all the compiler's moves (default: a new one for each)")
    explain = game.add("explain", _explain, "say why the compiler replies to quarto.inl as it does")
    explain.add_argument("--board", help="sixteen cells and the piece in hand (default: quarto.inl)")
    explain.add_argument("--level", help="from 0 to 2 (default: level.inl)")
    explain.add_argument("--seed", help="a whole number (default: rand.inl, as for a move)")
    for parser in game.parser, move, selfplay, play, explain:
        # With no default of its own, a command keeps the flag that was given before its name.
        parser.add_argument(
            "--squares", action="store_true", default=argparse.SUPPRESS, help="a 2x2 block wins too"
        )


def _request_variant(options: argparse.Namespace) -> None:
    from ..quarto.reading import squares_requested

    squares_requested.set(options.squares)


def _move(options: argparse.Namespace) -> None:
    _request_variant(options)
    from ..quarto import move

    move.main()


def _selfplay(options: argparse.Namespace) -> None:
    _request_variant(options)
    from ..quarto import selfplay

    selfplay.main()


def _play(options: argparse.Namespace) -> None:
    from ..play import play
    from ..quarto.playing import parse_turn, start_match
    from ..quarto.reading import parse_level

    level = parsed(options.level, "--level", parse_level)
    is_first = parsed(options.turn, "--turn", parse_turn)
    seed = parsed(options.seed, "--seed", parse_integer)
    play(lambda: start_match(level, is_first, options.squares), seed)


def _explain(options: argparse.Namespace) -> None:
    from ..quarto.explaining import explain
    from ..quarto.reading import parse_level, parse_position, read_level, read_position

    _request_variant(options)
    position = parsed(options.board, "--board", parse_position)
    level = parsed(options.level, "--level", parse_level)
    seed = parsed(options.seed, "--seed", parse_integer)
    explain(
        position=position or read_position(),
        level=read_level() if level is None else level,
        seed=read_seed() if seed is None else seed,
    )
