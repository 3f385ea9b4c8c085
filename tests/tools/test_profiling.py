"""`profile`: its counts, and its export."""

import json
from itertools import accumulate

import pytest

from typelist import Template, TypeVar, dec, evaluate, head, if_, plus
from typelist.tools import profile
from typelist.tools.tracing import profiling

N = TypeVar("N")


class doubling(Template[N]):
    type: if_[N, plus["doubling[dec[N]]", "doubling[dec[N]]"], 1]


def test_counts_are_those_of_a_fresh_evaluation():
    result = evaluate(doubling[10])
    report = profile(doubling[10])
    assert (report.result, report.error, report.instantiations) == (result, None, 11)
    assert {row.template: (row.calls, row.from_memo, row.instantiations) for row in report.rows} == {
        doubling: (21, 10, 11),
        dec: (20, 0, 0),
        plus: (10, 0, 0),
    }


def test_a_recursion_counts_once_in_the_total():
    report = profile(doubling[10])
    [row] = [row for row in report.rows if row.template is doubling]
    assert row.total_seconds == pytest.approx(report.seconds)
    assert report.rows == sorted(report.rows, key=lambda row: -row.own_seconds)


def test_it_prints_as_a_table():
    assert ["doubling", "3", "1", "2"] in [
        line.split()[:4] for line in str(profile(doubling[1])).splitlines()
    ]


@pytest.mark.parametrize(("expression", "calls"), [(doubling[2], 11), (head[[]], 3), (doubling[50], 30)])
def test_the_export_is_a_balanced_timeline(expression, calls, tmp_path, monkeypatch):
    monkeypatch.setattr(profiling, "MOST_CALLS_EXPORTED", 30)
    assert profile(expression).export(tmp_path / "out.json") == calls
    events = json.loads((tmp_path / "out.json").read_text())["traceEvents"]
    assert len(events) == 2 * calls
    assert [event["ts"] for event in events] == sorted(event["ts"] for event in events)
    begun = []
    for event in events:
        if event["ph"] == "B":
            begun.append(event["name"])
        else:
            assert (event["ph"], event["name"]) == ("E", begun.pop())
    assert not begun


def test_the_export_nests_no_deeper_than_perfetto_takes(tmp_path, monkeypatch):
    def depths_and_names():
        profile(doubling[600]).export(tmp_path / "out.json")
        events = json.loads((tmp_path / "out.json").read_text())["traceEvents"]
        depths = list(accumulate(1 if event["ph"] == "B" else -1 for event in events))
        return max(depths), depths[-1], sum(event["name"] == "plus" for event in events) // 2

    assert depths_and_names() == (401, 0, 600)
    monkeypatch.setattr(profiling, "DEEPEST_RECURSION_EXPORTED", 512)
    assert depths_and_names()[:2] == (512, 0)
