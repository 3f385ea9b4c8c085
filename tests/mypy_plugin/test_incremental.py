"""The answers stay right from run to run: cold, warm, after edits, with workers, and under the daemon."""

import shutil

import pytest

from .project import CONFIG, ROOT, Project, messages_in, revealed

pytestmark = pytest.mark.slow

MODULES = {
    "helpers": """
        from typelist import Accessor, Data, Template, TypeVar, Unbound, Where
        A = TypeVar("A")
        Item = TypeVar("Item", default=Unbound)
        class crate(Data[Item]):
            class item(Accessor[A]): ...
        class boxed(Template[A], Where[Item]):
            type: crate.item[Item]
            Item: crate[list[A]]
        class other(Template[A]):
            type: set[A]
    """,
    "templates": """
        from typing import TypeVarTuple
        from typelist import *
        import helpers
        A = TypeVar("A")
        Ts = TypeVarTuple("Ts")
        class stored(Template[A]):
            type: helpers.boxed[A]
        def store(*a: *Ts) -> Eval[as_tuple[transform[list_of[*Ts], stored]]]: ...
    """,
    "cases": """
        from typelist import Specialization
        from templates import stored
    """,
    "between": "import cases",
    "schema": """
        from dataclasses import dataclass
        from typing import TypedDict
        from typelist import Eval, partial
        class User(TypedDict):
            name: str
            age: int
        Patch = Eval[partial[User]]
        @dataclass
        class Point:
            y: float
            x: bool
    """,
    "main": """
        from typing import reveal_type
        from typelist import *
        import between
        from schema import Patch, Point, User
        from templates import stored
        written: Eval[stored[int]]
        reveal_type(written)
        def function() -> None:
            types: Eval[as_tuple[transform[flat_map[list_of[User, Patch, Point], fields], field_type]]]
            reveal_type(types)
    """,
    "only_calls": """
        import between, templates
        def function() -> None:
            reveal_type(templates.store(1, "a"))
    """,
    "unrelated": """
        import templates
        reveal_type(templates.store(1))
    """,
}


def answers(of_int="{}[int]", *, box="list", age="int", x="bool"):
    """What the four reveals give. `unrelated` does not import the specializations."""
    of_int = of_int.format(box)
    return [
        of_int,
        f"tuple[str, {age}, str, {age}, float, {x}]",
        f"tuple[{of_int}, {box}[str]]",
        f"tuple[{box}[int]]",
    ]


NEW_CASE = "import stored\nclass stored_int(Specialization[stored[int]]):\n    type: bytes"
EDITS = [
    ("main", "import between", "import between  # all else is cached", answers()),
    ("helpers", "[list[A]]", "[frozenset[A]]", answers(box="frozenset")),
    ("templates", "helpers.boxed", "helpers.other", answers(box="set")),
    ("helpers", " set[A]", " list[A]", answers()),
    ("cases", "import stored", NEW_CASE, answers("bytes")),
    ("cases", "bytes", "float", answers("float")),
    ("schema", "age: int", "age: bytes", answers("float", age="bytes")),
    ("schema", "x: bool", "x: str", answers("float", age="bytes", x="str")),
    ("between", "import cases", "", answers(age="bytes", x="str")),
    ("between", "", "import cases", answers("float", age="bytes", x="str")),
]


def follow(project, check, edits=EDITS):
    assert revealed(check()) == answers()
    assert revealed(check()) == answers()
    for module, old, new, expected in edits:
        project.edit(module, old, new)
        assert revealed(check()) == expected, (module, old, new)


def test_cold_then_warm_then_edited(tmp_path):
    project = Project(tmp_path)
    project.write(**MODULES)
    follow(project, project.check)


def test_with_parallel_workers(tmp_path):
    project = Project(tmp_path)
    project.write(**MODULES)
    follow(project, lambda: project.check("--num-workers=2"), EDITS[:5])


def test_under_the_daemon(tmp_path):
    project = Project(tmp_path)
    project.write(**MODULES)

    def check():
        return messages_in(project.run("-m", "mypy.dmypy", "run", "--timeout=120", "--", "."))

    try:
        follow(project, check)
        project.edit("helpers", "type: list[A]", "...")
        assert [message[:2] for message in sorted(check()) if message.severity == "error"] == [
            ("only_calls", 3),
            ("unrelated", 2),
        ]
    finally:
        project.run("-m", "mypy.dmypy", "kill")


MODELS = {
    "markers": "class Secret: ...",
    "models": """
        from dataclasses import dataclass
        from typing import Annotated
        from markers import Secret
        Password = Annotated[str, Secret]
        @dataclass
        class User:
            name: str
            password: Password
            age: int = 0
    """,
    "derived": """
        from collections.abc import Iterator
        from contextlib import contextmanager
        from dataclasses import dataclass
        from typing import Generic, TypedDict
        from typelist import *
        from markers import Secret
        from models import User
        A = TypeVar("A")
        shown = select_fields[A, not_[has_metadata[_1, Secret]]]
        @dataclass
        class Public(WithFields[shown[User]]): ...
        class Keys(WithFields[shown[User]], TypedDict): ...
        @contextmanager
        def opened(record: A) -> Iterator[Eval[keys_of[shown[A]]]]: yield ""
        class Table(Generic[A]):
            def __iter__(self) -> Iterator[Eval[value_at[keys_of[shown[A]], A]]]: return iter([])
    """,
    "main": """
        from typing import reveal_type
        from derived import Keys, Public, Table, opened
        from models import User
        def function(user: User, table: Table[User], keys: Keys) -> None:
            reveal_type(Public)
            reveal_type(keys.get("age", None))
            with opened(user) as key:
                reveal_type(key)
            reveal_type(list(table))
    """,
}
MODEL_EDITS = [
    ("main", "import User", "import User  # all else is cached", "name: str, age: int =", "int | str"),
    ("models", "age: int = 0", "age: bytes", "name: str, age: bytes", "bytes | str"),
    ("models", "[str, Secret]", "[float, Secret, 1]", "name: str, age: bytes", "bytes | str"),
    ("models", "Secret, 1]", "1]", "name: str, password: float, age: bytes", "float | bytes | str"),
    (
        "models",
        "age: bytes",
        "age: bytes = b''",
        "name: str, password: float, age: bytes =",
        "float | bytes | str",
    ),
    ("derived", "not_[has_metadata[_1, Secret]]", "same_type[_1, bytes]", "age: bytes =", "bytes"),
]


@pytest.mark.parametrize("command", [("mypy",), ("mypy.dmypy", "run", "--timeout=120", "--")])
def test_edits_to_a_model(new_project, command):
    project = new_project(**MODELS)
    try:
        project.run("-m", *command, ".")
        for module, old, new, parameters, values in MODEL_EDITS:
            project.edit(module, old, new)
            fields = dict(each.removesuffix(" =").split(": ") for each in parameters.split(", "))
            assert revealed(messages_in(project.run("-m", *command, "."))) == [
                f"def ({parameters}) -> derived.Public",
                fields["age"],
                " | ".join(f"Literal['{name}']" for name in sorted(fields)),
                f"list[{values}]",
            ], (old, new)
    finally:
        project.run("-m", "mypy.dmypy", "kill")


SENDERS = {
    "bases": """
        class Base:
            def __init__(self) -> None:
                self.size = 1
            def send(self, item: int) -> None: ...
    """,
    "senders": """
        from typing import Protocol
        from bases import Base
        class Sender(Base): ...
        class Sends(Protocol):
            size: int
            def send(self, item: int) -> None: ...
    """,
    "main": """
        from typing import reveal_type
        from senders import Sender, Sends
        from typelist import Eval, is_assignable
        Fits = Eval[is_assignable[Sender, Sends]]
        def function(fits: Fits) -> None:
            reveal_type(fits)
    """,
}
SENDER_EDITS = [
    ("bases", "item: int", "item: str", False),
    ("senders", "item: int", "item: str", True),
    ("bases", "size = 1", "size = ''", False),
    ("senders", "size: int", "size: str", True),
    ("senders", "(Base): ...", "(Base):\n    def send(self, item: object = None, /) -> None: ...", False),
]


@pytest.mark.parametrize("command", [("mypy",), ("mypy.dmypy", "run", "--timeout=120", "--")])
def test_edits_to_the_members_that_assignability_compares(new_project, command):
    project = new_project(**SENDERS)
    try:
        project.run("-m", *command, ".")
        for module, old, new, answer in SENDER_EDITS:
            project.edit(module, old, new)
            messages = [
                each for each in messages_in(project.run("-m", *command, ".")) if each.module == "main"
            ]
            assert revealed(messages) == [f"Literal[{answer}]"], (old, new)
    finally:
        project.run("-m", "mypy.dmypy", "kill")


@pytest.fixture
def arithmetic(new_project):
    return new_project(
        main="""
        from typing import Literal, reveal_type
        from typelist import *
        result: Eval[same_type[for_[Literal[0], less[_1, Literal[100]], inc], Literal[100]]]
        reveal_type(result)
        """
    )


def test_an_edit_to_typelist_itself_is_noticed(arithmetic, tmp_path):
    arithmetic.library = tmp_path
    shutil.copytree(ROOT / "typelist", tmp_path / "typelist")
    assert revealed(arithmetic.check()) == ["Literal[True]"]
    with open(tmp_path / "typelist/core/builtins/primitives.py", "a") as kernel:  # no type changes
        kernel.write("same_type.run = lambda args: FALSE\n")
    assert revealed(arithmetic.check()) == ["Literal[False]"]


def test_a_change_of_limit_is_noticed(arithmetic):
    assert revealed(arithmetic.check()) == ["Literal[True]"]
    arithmetic.configure(CONFIG + "[typelist]\nsteps = 10\n")
    assert "no result within 10 steps" in arithmetic.check()[0].text


def test_code_that_does_not_use_it_loads_no_more_of_the_plugin(new_project):
    project = new_project(main="import dataclasses\nprint(dataclasses.MISSING)")
    loaded = project.run("-X", "importtime", "-m", "mypy", ".").stderr
    assert "typelist.mypy.hooks" in loaded
    assert "typelist.mypy.uses.reducing" not in loaded and "typelist.mypy.configuration" not in loaded
