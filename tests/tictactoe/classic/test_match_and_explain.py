import re

import pytest

from tictactoe.classic import choose, move_expression
from tictactoe.classic.explain import explanation
from tictactoe.classic.rules import acts
from tictactoe.kit.reports import print_explanation
from tictactoe.rules import matches
from tictactoe.rules.turns import game_rules
from typelist import to_python
from typelist.tools import trace

from . import oracle

PLAYERS = {"x": "first", "o": "second", "e": "draw"}


def winner_of_game(levels, seed):
    board, winner = oracle.EMPTY_BOARD, "e"
    while board and winner == "e":
        _, winner, board = oracle.reply(board, levels[oracle.mover(board)], seed)
    return winner


def match(*arguments):
    rules = game_rules[acts.to_move, acts.acts, acts.after, acts.verdict]
    return to_python(
        matches.match[matches.contest[rules, acts.start, acts.reply_at, acts.acts_in], *arguments]
    )


def table_rows(text):
    return [re.split(r"\s{2,}", line.strip("> ")) for line in text.splitlines()]


def test_a_match_agrees_with_the_oracle():
    scores, records = match(2, 0, 41, 7)
    seed, expected = 7, {"x": [0, 0, 0, 0], "o": [0, 0, 0, 0]}
    for number, record in enumerate(records):
        side, other = "xo" if number % 2 == 0 else "ox"
        winner = winner_of_game({side: 2, other: 0}, seed)
        assert (record[0], record[1], record[2][0]) == (PLAYERS[side], seed, PLAYERS[winner])
        expected[side][0] += 1
        expected[side][1 + [side, "e", other].index(winner)] += 1
        seed = (seed * 1140671485 + 12820163) % 2**24
    in_all = tuple(map(sum, zip(*expected.values(), strict=True)))
    assert scores == [tuple(expected["x"]), tuple(expected["o"]), in_all]
    assert in_all[0] == 41


def test_match_prints_its_score_and_its_games(folder):
    printed = folder.output("match", "3", "1", "--games=5", "--seed=2", "--show")
    games, wins, draws, losses = match(3, 1, 5, 2)[0][-1]
    assert table_rows(printed)[-1] == ["in all", "5", str(wins), str(draws), "0"]
    assert (games, losses, printed.count("Game "), printed.count("Draw.")) == (5, 0, 5, draws)
    assert "Game 1, seed 2: X is level 3, O is level 1." in printed
    assert "X is level 1, O is level 3." in printed


def test_explain_gives_the_lists_and_the_order_of_the_reference(folder):
    folder.write(board="xxeooeeee", level=1, rand=12345)
    printed = folder.output("explain")
    lists = {row[1]: row[2] for row in table_rows(printed) if len(row) == 4}
    assert lists == {
        "List": "Candidates",
        "winner_list": "-",
        "winning_moves": "2",
        "blocking_moves": "5",
        "draw_list": "-",
        "free_moves": "2 5 7 6 8",
    }
    assert re.search(r"^> +win ", printed, re.MULTILINE)
    assert "Priority order: 4 2 5 1 7 3 6 8 0\n" in printed
    assert f"Instantiations: {trace(move_expression('xxeooeeee', 1, 12345)).instantiations:,}\n" in printed
    assert printed.endswith(folder.output())


def test_explain_tells_what_the_search_refused(folder):
    folder.write(board="not read")
    printed = folder.output("explain", "--board=xeeeoeeex", "--level=3", "--seed=1")
    assert set(re.findall(r"(\d) loses by force", printed)) == {"2", "6"}
    assert f"{choose('xeeeoeeex', 3, 1).cell} is safe" in printed


@pytest.mark.slow
@pytest.mark.parametrize("level", range(4))
def test_explain_names_the_rule_and_the_move_that_choose_gives(level, capsys):
    one_for_each_rule = {choose(board, level, 3).rule: board for board in oracle.legal_positions()[::3]}
    assert len(one_for_each_rule) >= (12 if level == 3 else 4)
    for rule, board in one_for_each_rule.items():
        print_explanation(explanation(trace(move_expression(board, level, 3)), level), 0)
        printed = capsys.readouterr().out
        cell = choose(board, level, 3).cell
        assert re.search(rf"^> +{rule or '(game over|draw)'} ", printed, re.MULTILINE)
        assert re.search(rf"^Move: +{'none' if cell is None else f'cell {cell}'}$", printed, re.MULTILINE)
