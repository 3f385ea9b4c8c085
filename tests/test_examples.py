"""Each program in `examples/` runs. `checkers/` gives them to the type checkers."""

import runpy
from pathlib import Path

import pytest

from typelist import TemplateError

EXAMPLES = Path(__file__).parents[1] / "examples"
PRINTED = {
    "aspects": ["1. hello", "2. goodbye", "('1. hello', '2. goodbye')", "Numbered Kept Log"],
    "events": [
        "Event = __main__.Deposited | __main__.Withdrawn",
        "Handler = __main__.Credit | __main__.Debit",
        "balance: 70",
    ],
    "exception_handlers": [
        "shadowed as written: __main__.NoSuchUser | TimeoutError",
        "shadowed in order: []",
        "NoSuchUser 404",
        "IndexError 400",
        "TimeoutError 504",
        "ValueError 500",
    ],
    "patch_body": [
        """{"age": 37} -> {'id': 1, 'name': 'Ada', 'age': 37}""",
        '{"age": -1} -> Input should be greater than or equal to 0',
        '{"id": 2} -> Extra inputs are not permitted',
    ],
    "routes": [
        "{'id': <class 'str'>, 'slug': <class 'str'>}",
        "post 'notes' of user 'ada'",
        "posts from 1999 up to 2000",
    ],
    "units": ["Joules = type_list_n[Literal[2], Literal[1], Literal[-2]]", "Quantity(value=50.0)"],
}


@pytest.mark.parametrize("name", sorted(path.stem for path in EXAMPLES.glob("*.py")))
def test_it_runs_and_is_listed(name, capsys):
    runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == PRINTED[name]
    assert f"[{name}.py]({name}.py)" in (EXAMPLES / "README.md").read_text(encoding="utf-8")


def test_an_event_without_a_handler_fails_at_import(tmp_path):
    source = (EXAMPLES / "events.py").read_text(encoding="utf-8")
    (tmp_path / "events.py").write_text(source.replace("Deposited, Withdrawn]", "Deposited, Withdrawn, str]"))
    with pytest.raises(TemplateError, match=r"no specialization matches handler\[str\]"):
        runpy.run_path(str(tmp_path / "events.py"))
