"""Playing a game to its end."""

from typelist import Function, Template, _1, apply, for_, last, list_of, push_back

from .variables import GoesOn, Reply, Start


class play_out(Template[Start, Function[GoesOn], Function[Reply]]):
    """`Start`, then the `Reply` to the last result, for as long as the game `GoesOn` after it."""

    type: for_[list_of[Start], apply[GoesOn, last[_1]], push_back[apply[Reply, last[_1]], _1]]
