"""Playing a game to its end."""

from typelist import Function, Template, TypeVar, _1, apply, for_, last, list_of, push_back

Start = TypeVar("Start")
GoesOn = TypeVar("GoesOn")
Reply = TypeVar("Reply")


class play_out(Template[Start, Function[GoesOn], Function[Reply]]):
    """`Start`, then the `Reply` to the last result, for as long as the game `GoesOn` after it."""

    type: for_[list_of[Start], apply[GoesOn, last[_1]], push_back[apply[Reply, last[_1]], _1]]
