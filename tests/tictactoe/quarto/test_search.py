"""The shared alpha-beta, on trees written out in full, against plain minimax."""

from hypothesis import given
from hypothesis import strategies as st

from tictactoe.rules.search import best_move, game_tree, highest, lowest
from typelist import (
    _1,
    _2,
    divides,
    empty_type,
    evaluate,
    first,
    from_python,
    list_of,
    pair,
    second,
    to_python,
)

# A position is its score and its children, and a move is the child that it leads to.
TREE = game_tree[second[_1], _2, first[_1]]
scores = st.integers(-5, 5)
trees = st.recursive(
    st.tuples(scores, st.just([])), lambda tree: st.tuples(scores, st.lists(tree, max_size=4)), max_leaves=25
)


def minimax(tree, depth):
    score, children = tree
    return max(-minimax(child, depth - 1) for child in children) if depth and children else score


@given(trees, st.integers(0, 4))
def test_the_widest_window_gives_the_first_best_move(tree, depth):
    move, value = to_python(best_move[TREE, from_python(tree), depth, lowest, highest])
    assert value == minimax(tree, depth)
    best = [child for child in tree[1] if depth and -minimax(child, depth - 1) == value]
    assert move == (best[0] if best else empty_type)


@given(trees, scores, st.integers(1, 3))
def test_a_value_outside_the_window_is_a_bound(tree, alpha, width):
    _, value = to_python(best_move[TREE, from_python(tree), 9, alpha, alpha + width])
    exact = minimax(tree, 9)
    assert exact <= value if value <= alpha else exact >= value if value >= alpha + width else exact == value


def test_a_move_after_the_cut_is_never_played():
    tree = game_tree[second[_1], pair[divides[-6, _2], list_of[()]], first[_1]]
    assert evaluate(best_move[tree, pair[0, list_of[6, 2, 0]], 1, 0, 3]) is evaluate(pair[2, 3])
