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


def in_fives(stones, size):
    return set().union(*(window for window in windows_by(stones, size) if window <= stones))


def gaps(count, own, other, size, by=None):
    """The empty cells of the windows with `count` stones or more, and none of the opponent's."""
    windows = windows_by([by] if by else own, size)
    return {cell for w in windows if len(w & own) >= count and w.isdisjoint(other) for cell in w - own}


def near(own, other, size):
    reach = range(-2, 3)
    around = {(x + dx, y + dy) for x, y in own | other for dx in reach for dy in reach}
    return around.intersection(cells(size)) - own - other


def winning_fours(own, other, size, depth=8):
    """Every move that starts a win by continuous fours within `depth` moves, the five included."""
    if fives := gaps(4, own, other, size):
        return fives
    return set(_wins(frozenset(own), frozenset(other), size, depth, gaps(4, other, own, size), set()))


def can_win_by_fours(own, other, size, depth=8):
    if gaps(4, own, other, size):
        return True
    return any(_wins(frozenset(own), frozenset(other), size, depth, gaps(4, other, own, size), set()))


def _wins(own, other, size, depth, threats, failed):
    if depth < 2 or len(threats) > 1 or (own, other) in failed:
        return
    for cell in sorted(gaps(3, own, other, size)):
        if threats <= {cell}:
            after = own | {cell}
            block, *others = gaps(4, after, other, size, by=cell)
            counters = gaps(4, other | {block}, after, size, by=block)
            if others or any(_wins(after, other | {block}, size, depth - 1, counters, failed)):
                yield cell
    failed.add((own, other))


def moves_to_win(own, other, size):
    """The length of the shortest win by continuous fours, or None if there is none in 8 moves."""
    if not can_win_by_fours(own, other, size):
        return None
    return next(depth for depth in range(1, 9) if can_win_by_fours(own, other, size, depth))


def is_safe(cell, own, other, size):
    return not can_win_by_fours(other, own | {cell}, size)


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
