"""What mypy says about programs that use `Eval`. All of them are checked in one run.

A comment `# E: text` or `# N: text` is an error or a revealed type that its line must have, and there may be
no others.
"""

import re
import textwrap

import pytest

from .project import AS_313, ROOT, revealed

MANUAL_EXAMPLE = (ROOT / "docs/mypy.md").read_text(encoding="utf-8").split("```python\n")[1].split("```")[0]
HEADER = """\
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypedDict, TypeVarTuple, overload, reveal_type
from typelist import *
A = TypeVar("A")
B = TypeVar("B")
Ts = TypeVarTuple("Ts")
"""

PROGRAMS = {
    "no_type": """
        class column(Template[A]):
            type: switch_[case_[same_type[A, int], str]]
        good: Eval[column[int]] = ""
        bad: Eval[column[bytes]]  # E: expected a type, got empty_type
        inside: Eval[as_tuple[list_of[int, column[bytes]]]]  # E: got empty_type in tuple[int, empty_type]
    """,
    "annotations": """
        Pair = Eval[as_tuple[reverse[list_of[int, str]]]]
        good: Pair = ("a", 1)
        bad: Pair = (1, "a")  # E: Incompatible types in assignment
        nested: list[Eval[as_union[list_of[int, None]]]] = [1, None]
        quoted: "Eval[inc[Literal[1]]]"
        reveal_type(quoted)  # N: Literal[2]
        Reversed = Eval[as_tuple[reverse[from_tuple[A]]]]
        Many = list[Reversed[A]]
        def take_(one: Reversed[tuple[int, str]], many: Many[tuple[int, bytes]]) -> None:
            reveal_type(one)  # N: tuple[str, int]
            reveal_type(many)  # N: list[tuple[bytes, int]]
        Base = Eval[head[list_of[list[int], str]]]
        class Computed(Base): ...
        reveal_type(Computed()[0])  # N: int
    """,
    "typed_dicts": """
        class User(TypedDict):
            id: int
            name: str
        Patch = Eval[partial[omit[User, Literal["id"]]]]
        fine: Patch = {}
        wrong: Patch = {"name": 1}  # E: TypedDict item "name" has type "str"
        extra: Patch = {"id": 1}  # E: key "id"
        reveal_type(Patch(name="a").get("name"))  # N: str | None
        class Signed(Patch):
            by: str
        keys: Eval[as_tuple[map_keys[fields[Signed]]]]
        reveal_type(keys)  # N: tuple[Literal['name'], Literal['by']]
        def names_in(record: A) -> Eval[as_literal[map_keys[fields[A]]]]: raise NotImplementedError
        reveal_type(names_in(User(id=1, name="a")))  # N: Literal['id'] | Literal['name']
        Key = TypeVar("Key", bound=Literal["id", "name"])
        def only(record: A, key: Key) -> Eval[pick[A, Key]]: ...
        reveal_type(names_in(only(User(id=1, name="a"), "id")))  # N: Literal['id']
        only(fine, "id")  # E: has no field 'id'
        reveal_type(names_in(fine))  # N: Literal['name']
    """,
    "calls": """
        def wrap(*a: *Ts) -> Eval[as_tuple[transform[type_list_n[*Ts], list[_1]]]]:
            return tuple([item] for item in a)
        reveal_type(wrap(1, "a"))  # N: tuple[list[int], list[str]]
        reveal_type(wrap())  # N: tuple[()]
        reveal_type(wrap(*wrap(None)))  # N: tuple[list[list[None]]]
        reveal_type(wrap(int, len)[0])  # N: list[type[int]]
        wrong: tuple[list[str]] = wrap(1)  # E: Incompatible types in assignment
        renamed = wrap
        reveal_type(renamed(1.5))  # N: tuple[list[float]]
        def unchanged(function: A) -> A: return function
        @unchanged
        async def later(x: A) -> Eval[as_tuple[repeat[Literal[2], A]]]: return x, x
        @overload
        def either(x: None) -> None: ...
        @overload
        def either(x: list[A]) -> Eval[as_tuple[list_of[A]]]: ...
        def either(x: Any) -> Any: ...
        async def use(numbers: list[int], anything: Any) -> None:
            def local(x: A) -> Eval[as_union[list_of[A, None]]]: return x
            reveal_type(local("a"))  # N: str | None
            reveal_type(await later(b"a"))  # N: tuple[bytes, bytes]
            reveal_type(either(numbers))  # N: tuple[int]
            reveal_type(wrap(anything))  # N: tuple[list[Any]]
            reveal_type(wrap(*numbers))  # N: Any
        def still_generic(x: A) -> None:
            reveal_type(wrap(x))  # N: Any
    """,
    "methods": """
        class Row(Generic[*Ts]):
            backwards: Eval[as_tuple[reverse[list_of[*Ts]]]]
            def appended(self, x: A) -> Eval[as_tuple[push_back[A, list_of[*Ts]]]]: ...
            @property
            def width(self) -> Eval[length[list_of[*Ts]]]: ...
            @classmethod
            def of(cls, x: A) -> Eval[as_tuple[list_of[A, A]]]: ...
            def __add__(self, x: A) -> Eval[as_tuple[list_of[A, *Ts]]]: ...
        class Derived(Row[int, str]): ...
        reveal_type(Derived().appended(1.5))  # N: tuple[int, str, float]
        reveal_type(Derived().backwards)  # N: tuple[str, int]
        reveal_type(Derived().width)  # N: Literal[2]
        reveal_type(Derived.of(1))  # N: tuple[int, int]
        reveal_type(Derived() + b"")  # N: tuple[bytes, int, str]
    """,
    "order_in_the_file": """
        early: "Eval[kind[Later]]"
        Derived = Eval["list[kind[Later]]"]
        class kind(Template[A]):
            type: "helper[A]"
        class helper(Template[A]):
            type: str
        class helper_of_later(Specialization["helper[Later]"]):
            type: Eval[last[list_of[str, int]]]
        class Later: ...
        reveal_type(early)  # N: int
        reveal_type(Derived())  # N: list[int]
    """,
    "forward_references": """
        early: "Eval[static_assert[same_type[Later, Any], Literal['no Any'], Renamed]]"  # E: no Any
        fine: "Eval[if_[same_type[Later, Any], fail[Later], fields[Renamed]]]"
        @dataclass
        class Later:
            next: "Eval[as_union[list_of[Last, None]]]"
        Renamed = Later
        class Last: ...
        keys: Eval[as_literal[map_keys[fields[Later]]]]
        reveal_type(keys)  # N: Literal['next']
    """,
    "cycle_templates": """
        import cycle_cases
        class kind(Template[A]):
            type: str
        answer: Eval[kind[int]]
        reveal_type(answer)  # N: bytes
    """,
    "cycle_cases": """
        import cycle_templates
        class kind_of_int(Specialization[cycle_templates.kind[int]]):
            type: bytes
    """,
    "local_templates": """
        def function() -> None:
            class kind(Template[A]):
                type: str
            class kind_of_int(Specialization[kind[int]]):
                type: bytes
            both: Eval[as_tuple[transform[list_of[int, float], kind]]]
            reveal_type(both)  # N: tuple[bytes, str]
    """,
    "specializes_the_library": """
        class point(Data[A, B]): ...
        class first_of_point(Specialization[first[point[A, B]]]):
            type: B
        class first_of_int(Specialization[first[int]]):
            type: str
        many: Eval[as_union[transform[transform[iota[Literal[400]], point[_1, int]], first]]]
        reveal_type(many)  # N: int
        own: Eval[first[int]]
        reveal_type(own)  # N: str
    """,
    "sees_those_specializations": """
        import specializes_the_library
        own: Eval[first[int]]
        reveal_type(own)  # N: str
    """,
    "sees_no_such_specializations": """
        own: Eval[first[int]]  # E: first: no case fits int
    """,
    "errors": """
        def spread(
            fine: Eval[head[list_of[int]]],
            empty: Eval[head[empty_list]],  # E: at least one item, got []  [template-error]
        ) -> None:
            reveal_type(empty)  # N: Any
        def first_of(*a: *Ts) -> Eval[head[list_of[*Ts]]]: ...
        first_of(1)
        first_of()  # E: head: expected a list
        first_of()  # type: ignore[template-error]
        def names_in(record: A) -> Eval[fields[A]]: ...
        def untyped(anything: Any) -> None:
            names_in(anything)
        class kind(Template[A]): ...
        class left(Specialization[kind[pair[int, _]]]):
            type: int
        class right(Specialization[kind[pair[_, int]]]):
            type: int
        both: Eval[kind[pair[int, int]]]  # E: left (errors.py:22) and right (errors.py:24) both match
        class malformed(Template[int]): ...  # E: a pattern as a parameter
        use: Eval[malformed[int]]  # E: a pattern as a parameter # E: expects no type arguments
        function: Eval[lambda_[inc[_1]]]  # E: is a function
        deep: Eval[accumulate[iota[Literal[500]], int, list[_1]]]  # E: more than 100 levels
        huge: Eval[accumulate[iota[Literal[60]], int, pair[_1, _1]]]  # E: more than 200,000 parts
        undefined: Eval[inc[Undefined]]  # E: Name "Undefined" is not defined
        class cyclic(Template[A]):
            type: "Eval[cyclic[int]]"  # E: needs a definition that needs its result
        class ouroboros(reverse["ouroboros"]): ...  # E: is defined in terms of itself
        snake: Eval[ouroboros]  # E: is defined in terms of itself
    """,
    "faulty_statements": """
        @dataclass
        class Point:
            x: int
        class nothing(head[empty_list]): ...  # E: at least one item
        class Second(Point, WithFields[Point]): ...  # E: it must be the first base
        class Unknown(WithFields[pick[Point, Literal["y"]]]): ...  # E: has no field 'y'
        class Open(WithFields[partial[A]], Generic[A]): ...  # E: expected a record
        class Bare(WithFields): ...  # E: WithFields: expected a record
        def itself() -> Eval[return_type[itself]]: ...  # E: not valid as a type
    """,
    "says_what_it_cannot_compute": """
        # mypy: enable-error-code="template-unknown"
        from nowhere import Lost  # E: Cannot find implementation
        def wrap(*a: *Ts) -> Eval[as_tuple[list_of[*Ts]]]: ...
        def edit(record: A, changes: Eval[partial[A]]) -> None: ...
        def gather(**rest: Keywords[A]) -> list[A]: return []
        def later(x: A) -> Callable[[B], Eval[pair[A, B]]]: raise NotImplementedError
        lost: Eval[inc[Lost]]  # E: does not know one of the types in it  [template-unknown]
        def generic(x: A, numbers: list[int], anything: Any) -> None:
            wrap(1)
            later(1)
            wrap(x)  # E: Eval cannot be computed, and is Any: it depends on the type variable "A"
            wrap(*numbers)  # E: the number of arguments is not known
            edit(anything, {})  # E: it fails on an argument whose type is Any
            edit(x, {})  # E: depends on the type variable "A"
            gather(**anything)  # E: the keys of the ** argument are not known
    """,
    "runaways": """
        class forever(Template[A]):
            type: inc["forever[inc[A]]"]
        deep: Eval[forever[Literal[0]]]  # E: no result within 50,000 steps
        endless: Eval[for_[Literal[0], true_, inc]]  # E: mypy's config file  [template-limit]
        ignored: Eval[for_[Literal[1], true_, inc]]  # type: ignore[template-limit]
        after: Eval[inc[Literal[1]]]
        reveal_type(after)  # N: Literal[2]
    """,
    "never_run": """
        open("it_ran", "w")
        raise_ = 1 // 0
        class square(Template[A]):
            type: times[A, A]
        nine: Eval[square[Literal[3]]]
        reveal_type(nine)  # N: Literal[9]
    """,
    "other_plugins_still_work": """
        import functools
        class User(TypedDict):
            name: str
        reveal_type(User(name="a").get("name", 0))  # N: str
        functools.partial(len, 1)  # E: incompatible type
    """,
}


@pytest.fixture(scope="module")
def project(new_project):
    programs = {name: HEADER + textwrap.dedent(text) for name, text in PROGRAMS.items()}
    project = new_project(**programs, manual=MANUAL_EXAMPLE.replace("# error:", "# E:"))
    with open(project.folder / "mypy.ini", "a") as config:
        config.write("[typelist]\nsteps = 50_000\n")
    return project


@pytest.fixture(scope="module")
def messages(project):
    return project.check()


@pytest.mark.parametrize("name", [*PROGRAMS, "manual"])
def test_program(project, messages, name):
    lines = (project.folder / f"{name}.py").read_text().splitlines()
    for number, line in enumerate(lines, 1):
        here = [message for message in messages if message[:2] == (name, number)]
        errors = [message.text for message in here if message.severity == "error"]
        wanted = re.findall(r"# E: (.*?)(?= # E:|$)", line)
        assert len(errors) == len(wanted) and all(map(str.__contains__, errors, wanted)), (line, errors)
        types = [found[1] for message in here if (found := re.match('Revealed type is "(.*)"', message.text))]
        assert [each.replace("builtins.", "") for each in types] == re.findall("# N: (.*)", line), line


def test_an_error_comes_with_its_chain(messages):
    notes = [message.text.strip() for message in messages if message.module == "runaways"]
    assert any(note.startswith("in forever[0] at runaways.py:9") for note in notes)
    assert any(note.startswith("while evaluating forever[0]") for note in notes)


def test_the_program_is_not_run(project, messages):
    assert not (project.folder / "it_ran").exists()


def test_a_type_variable_that_mypy_cannot_read_is_named(new_project):
    project = new_project(
        main="""
        from typelist import Eval, Template, TypeVar, pair
        A, B = TypeVar("A"), TypeVar("B")
        class both(Template[A, B]):
            type: pair[A, B]
        result: Eval[both[int, str]]
        """
    )
    [text] = [message.text for message in project.check() if "template-error" in message.text]
    assert text.startswith(
        'Eval: mypy cannot read "A" as a type; a type variable needs a statement of its own'
    )


def test_python_312_spellings(new_project):
    project = new_project(
        *AS_313,
        main="""
        from typing import Annotated, Literal, Protocol, reveal_type
        from typelist import *
        class final[L](Template):
            type: type_at[dec[length[L]], L]
        class final_of_none[T](Specialization[final[list_of[None, T]]]):
            type: None
        class point[X, Y = X](Data): ...
        type shifted[N] = transform[list_of[Literal[1], Literal[2]], plus[_1, N]]
        type Wrapped[*Ts] = Eval[as_tuple[transform[list_of[*Ts], list[_1]]]]
        type Closed = Eval[final[list_of[int, str]]]
        def wrap[*Ts](*a: *Ts) -> Wrapped[*Ts]: ...
        class box[Width, Label](Data):
            class width[B](Accessor[B]): ...
        class widened[W, More = Unbound](Template[box[W, _]], Where[More]):
            type: with_field[box[W, None], box.width, More]
            More: inc[W]
        class Secret: ...
        type Hidden[T] = Annotated[T, Secret]
        class Cell[T]:
            pin: Hidden[T]
            def get(self) -> T: raise NotImplementedError
        class Source[T](Protocol):
            def get(self) -> T: ...
        type Verdicts = Eval[as_tuple[list_of[
            box.width[widened[box[Literal[1], int]]],
            has_metadata[value_at[Literal["pin"], Cell[int]], Secret],
            is_assignable[Cell[bool], Cell[int]],
            is_assignable[Cell[bool], Source[int]],
        ]]]
        def get[T, K](record: T, key: Constant[K]) -> Eval[value_at[K, T]]: ...
        verdicts: Verdicts
        a: Closed
        b: Eval[pair[final[list_of[None, int]], point[int]]]
        c: Eval[as_tuple[flat_map[list_of[Literal[10]], shifted]]]
        reveal_type(a)
        reveal_type(b)
        reveal_type(c)
        reveal_type(wrap(1))
        reveal_type(verdicts)
        reveal_type(get(Cell[str](), "pin"))
        """,
    )
    assert revealed(project.check()) == [
        "str",
        "typelist.tuples.pair[None, main.point[int, int]]",
        "tuple[Literal[11], Literal[12]]",
        "tuple[list[int]]",
        "tuple[Literal[2], Literal[True], Literal[False], Literal[True]]",
        "str",
    ]


def test_without_the_plugin_eval_is_any(new_project):
    project = new_project(
        main="""
        from typing import Literal, reveal_type
        from typelist import Eval, inc
        two: Eval[inc[Literal[1]]]
        reveal_type(two)
        """
    )
    project.configure("[mypy]\nstrict = True\n")
    assert revealed(project.check()) == ["Any"]


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [("steps = 0", "expected a positive number for steps, got 0"), ("depth = 5", "has no setting 'depth'")],
)
def test_a_bad_limit_is_refused(new_project, setting, complaint):
    project = new_project(main="import typelist")
    config = f'[tool.mypy]\nplugins = ["typelist.mypy"]\nstrict = true\n[tool.typelist]\n{setting}\n'
    (project.folder / "pyproject.toml").write_text(config)
    done = project.run("-m", "mypy", "--config-file=pyproject.toml", ".")
    assert done.returncode == 2
    assert complaint in done.stdout + done.stderr and "Traceback" not in done.stdout + done.stderr


STALE_BLOCK = """
if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    Items = set[int]
else:  # typelist sync: end
    Items = Eval[list[int]]
items: Items
reveal_type(items)
"""


def test_a_stale_block_is_ignored_after_a_form_feed_or_an_indirect_import(new_project):
    project = new_project(
        tools="from typelist import Eval as Eval",
        indirect="from typing import TYPE_CHECKING\nfrom tools import Eval" + STALE_BLOCK,
        paged="from typing import TYPE_CHECKING\nfrom typelist import Eval\n# \f" + STALE_BLOCK,
    )
    assert revealed(project.check()) == ["list[int]", "list[int]"]
