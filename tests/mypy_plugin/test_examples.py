"""Each example runs, passes mypy with the plugin, and catches the mistake that it is about."""

import pytest

from .project import ROOT

SOURCES = {path.stem: path.read_text(encoding="utf-8") for path in (ROOT / "examples").glob("*.py")}
PRINTED = {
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
    "units": ["Joules = type_list_n[Literal[2], Literal[1], Literal[-2]]", "Quantity(value=50.0)"],
}
#: An edit to each, and what mypy then says.
MISTAKES = {
    "events": ("list_of[Deposited, Withdrawn]", "list_of[Deposited, Withdrawn, str]", "matches handler[str]"),
    "exception_handlers": (
        "\n\ndef status_of",
        "x: Shadowed = KeyError()\ndef status_of",
        "NoSuchUser | TimeoutError",
    ),
    "patch_body": ("return {**user", 'changes["id"] = 2\n    return {**user', 'has no key "id"'),
    "units": ("return force * distance ", "return force * time ", "Incompatible return value type"),
}


@pytest.fixture(scope="module")
def project(new_project):
    mistaken = {f"{name}_mistaken": SOURCES[name].replace(*MISTAKES[name][:2]) for name in SOURCES}
    return new_project(**SOURCES, **mistaken)


@pytest.fixture(scope="module")
def messages(project):
    return project.check()


@pytest.mark.parametrize("name", sorted(SOURCES))
def test_it_runs(project, name):
    done = project.run(f"{name}.py")
    assert (done.stdout.splitlines(), done.stderr) == (PRINTED[name], "")


@pytest.mark.parametrize("name", sorted(SOURCES))
def test_mypy_accepts_it_but_not_its_mistake(messages, name):
    assert [message for message in messages if message.module == name] == []
    assert any(MISTAKES[name][2] in text for module, _, _, text in messages if module == f"{name}_mistaken")


def test_a_missing_handler_fails_at_import(project):
    assert "no specialization matches handler[str]" in project.run("-c", "import events_mistaken").stderr
