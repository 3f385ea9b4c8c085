"""The commands of tic-tac-toe."""

import argparse

from ..inl import fresh_seed, parse_integer, read_seed
from ._options import Commands, parsed


def add_commands(commands: Commands) -> None:
    commands.parser.set_defaults(action=_move)
    add = commands.add
    move = add("move", _move, "print the compiler's reply to board.inl")
    selfplay = add("selfplay", _selfplay, "let the compiler play board.inl to its end")
    add("build", _build, "roll a seed, compile the move and the self-play into generated/, print the move")
    play = add("play", _play, "play a game against the compiler")
    play.add_argument("--level", help="how well the compiler plays, from 0 to 3 (default: ask)")
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")
    play.add_argument("--seed", help="one seed for all the compiler's moves (default: a new one for each)")
    for parser in commands.parser, move, selfplay, play:
        # With no default, a command does not undo a `--compiler` that came before its name.
        about = "who computes the result from the rules (default: python)"
        parser.add_argument("--compiler", choices=("python", "mypy"), default=argparse.SUPPRESS, help=about)
    explain = add("explain", _explain, "say why the compiler replies to board.inl as it does")
    explain.add_argument("--board", help="nine cells, such as xeeeoeeex (default: board.inl)")
    explain.add_argument("--level", help="from 0 to 3 (default: level.inl)")
    explain.add_argument("--seed", help="a whole number (default: rand.inl, as for a move)")
    match = add(
        "match", _match, "play games between two levels, which take turns to be X, and print the score"
    )
    match.add_argument("host", metavar="LEVEL", nargs="?", default="3", help="whose score it is (default: 3)")
    match.add_argument(
        "guest", metavar="OPPONENT", nargs="?", default="2", help="the other level (default: 2)"
    )
    match.add_argument("-n", "--games", metavar="N", default="100", help="how many games (default: 100)")
    match.add_argument(
        "--seed", help="the first game's seed, from which the others follow (default: a new one)"
    )
    match.add_argument("--show", action="store_true", help="print each game too")


def can_choose_compiler(options: argparse.Namespace) -> bool:
    return options.action in (_move, _selfplay, _play)


def _is_for_mypy(options: argparse.Namespace) -> bool:
    return vars(options).get("compiler") == "mypy"


def _move(options: argparse.Namespace) -> None:
    if _is_for_mypy(options):
        from ..classic.checking import show_move as main
    else:
        from ..classic.move import main
    main()


def _selfplay(options: argparse.Namespace) -> None:
    if _is_for_mypy(options):
        from ..classic.checking import show_selfplay as main
    else:
        from ..classic.selfplay import main
    main()


def _build(options: argparse.Namespace) -> None:
    from ..classic.building import build

    build()


def _play(options: argparse.Namespace) -> None:
    from ..classic.playing import parse_figure, start_match
    from ..classic.reading import parse_level
    from ..play import play

    level = parsed(options.level, "--level", parse_level)
    figure = parsed(options.figure, "--figure", parse_figure)
    seed = parsed(options.seed, "--seed", parse_integer)
    command = ["--compiler", "mypy"] if _is_for_mypy(options) else []
    if command:
        from ..checker import prepare

        prepare()  # before any question, and before the moves are compiled in another folder
    play(lambda: start_match(level, figure, command), seed)


def _explain(options: argparse.Namespace) -> None:
    from ..classic.explaining import explain
    from ..classic.reading import parse_board, parse_level, read_board, read_level

    board = parsed(options.board, "--board", parse_board)
    level = parsed(options.level, "--level", parse_level)
    seed = parsed(options.seed, "--seed", parse_integer)
    explain(
        board=read_board() if board is None else board,
        level=read_level() if level is None else level,
        seed=read_seed() if seed is None else seed,
    )


def _match(options: argparse.Namespace) -> None:
    from ..classic.matching import parse_games, print_match
    from ..classic.reading import parse_level

    host = parsed(options.host, "LEVEL", parse_level)
    guest = parsed(options.guest, "OPPONENT", parse_level)
    games = parsed(options.games, "--games", parse_games)
    seed = parsed(options.seed, "--seed", parse_integer)
    print_match(host, guest, games, fresh_seed() if seed is None else seed, show_games=options.show)
