"""`profile`: its counts, and its export."""

import base64
import json
import pickle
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


#: `profile(inc[head[[1]]])`, as version 0.1 pickled it.
STORED = """
gASV2QEAAAAAAACMGHR5cGVsaXN0LnRvb2xzLnByb2ZpbGluZ5SMB1Byb2ZpbGWUk5QpgZR9lCiMBnJlc3VsdJSMIXR5cGVsaXN0LmNv
cmUuZGVjbGFyZS5leHByZXNzaW9uc5SMB3JlYnVpbGSUk5RdlIwHTGl0ZXJhbJSMCGJ1aWx0aW5zlIwDaW50lJOUSwKGlCmHlGGFlFKU
jAVlcnJvcpROjARyb3dzlF2UKGgAjANSb3eUk5QpgZR9lCiMCHRlbXBsYXRllIwUdHlwZWxpc3QubGlzdHMuY2VsbHOUjARoZWFklJOU
jARuYW1llGgbjAVjYWxsc5RLAYwJZnJvbV9tZW1vlEsAjA5pbnN0YW50aWF0aW9uc5RLAYwLb3duX3NlY29uZHOURz8ib934AAAAjA10
b3RhbF9zZWNvbmRzlEc/Im/d+AAAAHViaBYpgZR9lChoGYwRdHlwZWxpc3QuaW50ZWdlcnOUjANpbmOUk5RoHWgmaB5LAWgfSwBoIEsA
aCFHPuf4+LAAAABoIkc+5/j4sAAAAHViZYwJX3RpbWVsaW5llF2UKEc/FjoX7gAAAGgbhpRHPy2M6e8AAABOhpRHPy8fqusAAABoJoaU
Rz8wT507AAAAToaUZXViLg==
"""


def test_a_stored_profile_prints_and_exports(tmp_path):
    report = pickle.loads(base64.b64decode(STORED))
    assert {row.name: row.calls for row in report.rows} == {"inc": 1, "head": 1}
    assert "head" in str(report)
    assert report.export(tmp_path / "timeline.json") == 2
    assert b"profiling" not in pickle.dumps(report)
