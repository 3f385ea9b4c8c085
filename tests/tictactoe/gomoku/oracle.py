"""Five in a row in plain Python, on sets of `(x, y)`. It shares nothing with the rules."""

import functools
import itertools
import random

DIRECTIONS = (1, 0), (0, 1), (1, 1), (-1, 1)


def cells(size):
    return [(x, y) for y in range(size) for x in range(size)]


def row(start, direction, length):
    return [(start[0] + step * direction[0], start[1] + step * direction[1]) for step in range(length)]


@functools.cache
def windows_through(size):
    """Every five cells in a row, under each of its cells."""
    through = {cell: [] for cell in cells(size)}
    for start, direction in itertools.product(through, DIRECTIONS):
        window = frozenset(row(start, direction, 5))
        if all(cell in through for cell in window):
            for cell in window:
                through[cell].append(window)
    return through


def windows_by(stones, size):
    return {window for stone in stones for window in windows_through(size)[stone]}


def is_overline(window, stones):
    """Whether one of the stones lies just beyond an end of the window."""
    first, second, *_, last = sorted(window)
    dx, dy = second[0] - first[0], second[1] - first[1]
    return (first[0] - dx, first[1] - dy) in stones or (last[0] + dx, last[1] + dy) in stones


def in_fives(stones, size, exact=False):
    full = [window for window in windows_by(stones, size) if window <= stones]
    return set().union(*(window for window in full if not (exact and is_overline(window, stones))))


def gaps(count, own, other, size, by=None, exact=False):
    """The empty cells of the windows with `count` stones or more, and none of the opponent's."""
    windows = [w for w in windows_by([by] if by else own, size) if not (exact and is_overline(w, own))]
    return {cell for w in windows if len(w & own) >= count and w.isdisjoint(other) for cell in w - own}


def shapes(cell, own, other, size, exact=False):
    """What a stone makes in each direction, in rising order.

    4 is a live four, 3 a four, 2 a live three, and 1 a live two or any three.
    """

    def is_open(cells):
        window = frozenset(cells)
        is_clear = window in windows_through(size)[cell] and window.isdisjoint(other)
        return is_clear and not (exact and is_overline(window, own))

    def grades(direction):
        for back in range(5):
            six = row((cell[0] - back * direction[0], cell[1] - back * direction[1]), direction, 6)
            if is_open(six[:5]):
                count = len(own.intersection(six[:5]))
                is_live = back > 0 and is_open(six[1:]) and own.isdisjoint([six[0], six[5]])
                yield ([0, 1, 2, 4] if is_live else [0, 0, 1, 3])[count]

    return sorted(max(grades(direction), default=0) for direction in DIRECTIONS)


def near(own, other, size):
    reach = range(-2, 3)
    around = {(x + dx, y + dy) for x, y in own | other for dx in reach for dy in reach}
    return around.intersection(cells(size)) - own - other


def winning_fours(own, other, size, depth=8, exact=False):
    """Every move that starts a win by continuous fours within `depth` moves, the five included."""
    if fives := gaps(4, own, other, size, exact=exact):
        return fives
    threats = gaps(4, other, own, size, exact=exact)
    return set(_wins(frozenset(own), frozenset(other), size, depth, threats, set(), exact))


def can_win_by_fours(own, other, size, depth=8):
    if gaps(4, own, other, size):
        return True
    return any(_wins(frozenset(own), frozenset(other), size, depth, gaps(4, other, own, size), set()))


def _wins(own, other, size, depth, threats, failed, exact=False):
    if depth < 2 or len(threats) > 1 or (own, other) in failed:
        return
    for cell in sorted(gaps(3, own, other, size, exact=exact)):
        if threats <= {cell}:
            after = own | {cell}
            block, *others = gaps(4, after, other, size, by=cell, exact=exact)
            counters = gaps(4, other | {block}, after, size, by=block, exact=exact)
            if others or any(_wins(after, other | {block}, size, depth - 1, counters, failed, exact)):
                yield cell
    failed.add((own, other))


def moves_to_win(own, other, size):
    """The length of the shortest win by continuous fours, or None if there is none in 8 moves."""
    if not can_win_by_fours(own, other, size):
        return None
    return next(depth for depth in range(1, 9) if can_win_by_fours(own, other, size, depth))


def is_safe(cell, own, other, size):
    return not can_win_by_fours(other, own | {cell}, size)


def stones(picture, left=0, top=0):
    """The mover's stones, drawn as x; the opponent's, as o; and the cells marked *."""
    marks = {(left + x, top + y): mark for y, row in enumerate(picture.split()) for x, mark in enumerate(row)}
    return [{cell for cell in marks if marks[cell] in wanted} for wanted in ("x", "o", "*")]


def crowd(seed, size=20, spread=9, most=26):
    """Equal numbers of stones in one patch, often at an edge. Nobody has a four or an open three."""
    dice = random.Random(seed)
    left, top = (dice.choice([0, size - spread, dice.randrange(size - spread + 1)]) for _ in "xy")
    spots = [(left + x, top + y) for x, y in cells(spread)]
    dice.shuffle(spots)
    sides, count = (set(), set()), dice.randint(most // 3, most)
    for spot in spots:
        mover, waiter = sorted(sides, key=len)
        if len(mover) == count:
            break
        if not can_win_by_fours(mover | {spot}, waiter, size, depth=2):
            mover.add(spot)
    return sides
