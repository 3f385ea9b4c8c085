"""The shared alpha-beta and its iterative deepening, on trees written out in full, against plain minimax."""

from hypothesis import given
from hypothesis import strategies as st

from tictactoe.rules.search import best_move, deepen, game_tree, highest, lowest, search, unlimited
from typelist import (
    _1,
    _2,
    chunks,
    divides,
    empty_type,
    first,
    from_python,
    list_of,
    pair,
    second,
    to_python,
    unit,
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


def searched(tree, depth, alpha=lowest, beta=highest, limit=unlimited):
    return to_python(best_move[search[TREE, depth, alpha, beta, limit], from_python(tree)])


def deepened(tree, depths, beta=highest, limit=unlimited):
    start = search[TREE, depths[0], lowest, beta, limit]
    return to_python(deepen[depths[1:], start, from_python(tree), from_python(tree[1])])


@given(trees, st.integers(0, 4))
def test_the_widest_window_gives_the_first_best_move(tree, depth):
    move, value, _ = searched(tree, depth)
    assert value == minimax(tree, depth)
    best = [child for child in tree[1] if depth and -minimax(child, depth - 1) == value]
    assert move == (best[0] if best else empty_type)


@given(trees, scores, st.integers(1, 3))
def test_a_value_outside_the_window_is_a_bound(tree, alpha, width):
    _, value, _ = searched(tree, 9, alpha, alpha + width)
    exact = minimax(tree, 9)
    assert exact <= value if value <= alpha else exact >= value if value >= alpha + width else exact == value


@given(trees, st.integers(1, 3), scores, st.integers(1, 20))
def test_moves_in_groups_are_tried_as_in_a_flat_list(tree, size, beta, limit):
    grouped = game_tree[chunks[size, second[_1]], _2, first[_1]]
    found = to_python(best_move[search[grouped, 9, lowest, beta, limit], from_python(tree)])
    assert found == searched(tree, 9, beta=beta, limit=limit)


def test_a_move_after_the_cut_is_never_played():
    tree = game_tree[second[_1], pair[divides[-6, _2], list_of[()]], first[_1]]
    assert to_python(best_move[search[tree, 1, 0, 3, unlimited], pair[0, list_of[6, 2, 0]]]) == (2, 3, 3)


@given(trees, st.integers(1, 20))
def test_a_limit_changes_nothing_or_says_that_it_was_passed(tree, limit):
    whole, bounded = searched(tree, 9), searched(tree, 9, limit=limit)
    assert bounded == whole if whole[2] <= limit else limit < bounded[2] <= whole[2]


def test_a_limit_stops_the_search_and_counts_remembered_positions_too():
    tree = (0, [(1, [(2, [])] * 3)] * 50)
    with unit():
        assert [searched(tree, 2, limit=10)[2] for _ in range(2)] == [11, 11]
    assert searched(tree, 2)[2] == 103


@given(trees.filter(lambda tree: tree[1]))
def test_deepening_gives_the_value_of_the_last_depth(tree):
    move, value, _ = deepened(tree, [1, 2, 3])
    assert value == minimax(tree, 3) == -minimax(move, 2)


# One move ahead, the second move is worth 3 and the first 0. Two ahead, both are worth 1.
EVEN, GREEDY = (0, [(1, [])]), (-3, [(1, []), (2, [])])


def test_deepening_tries_the_best_move_so_far_first():
    assert searched((0, [EVEN, GREEDY]), 2)[:2] == (EVEN, 1)
    assert deepened((0, [EVEN, GREEDY]), [1, 2])[:2] == (GREEDY, 1)


def test_deepening_stops_at_beta_or_keeps_the_last_search_that_finished():
    assert deepened((0, [EVEN, GREEDY]), [1, 2], beta=3) == (GREEDY, 3, 3)
    assert deepened((0, [EVEN, GREEDY]), [1, 2], limit=3) == (GREEDY, 3, 3)
