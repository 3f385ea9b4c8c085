"""Which statements are written out."""

import sys

import pytest


@pytest.mark.parametrize(
    ("source", "written"),
    [
        ("from typelist import Eval as Computed\nA = Computed[inc[1]]", "A: TypeAlias = Literal[2]"),
        ("import typelist as tl\nA = tl.Eval[tl.inc[1]]", "A: TypeAlias = Literal[2]"),
        ("import typing\nA: typing.TypeAlias = Eval[inc[1]]", "A: typing.TypeAlias = Literal[2]"),
        ("from typing import TypeAlias\nA: TypeAlias = 'Eval[inc[1]]'", "A: TypeAlias = Literal[2]"),
        (
            "from typing_extensions import *\nA = TypeAliasType('A', Eval[inc[1]])",
            "A: TypeAlias = Literal[2]",
        ),
        ("A = dict[str, Eval[inc[1]]] | None", "A: TypeAlias = dict[str, Literal[2]] | None"),
        ("A = dict['B', Eval[int]]\nclass B: ...", 'A: TypeAlias = "dict[B, int]"'),
        ("T = TypeVar('T')\nNext = Eval[inc[T]]\nA = Next[Literal[1]]", "A: TypeAlias = Literal[2]"),
        ("try:\n    A = Eval[inc[1]]\nfinally:\n    pass", "        A: TypeAlias = Literal[2]"),
        ("if __name__ == '__main__':\n    A = Eval[inc[1]]", "        A: TypeAlias = Literal[2]"),
        ("class Api:\n    One = Literal[1]\n    A = Eval[inc[One]]", "        A: TypeAlias = Literal[2]"),
        pytest.param(
            "type A = Eval[inc[1]]",
            "type A = Literal[2]",
            marks=pytest.mark.skipif(sys.version_info < (3, 12), reason="needs the type statement"),
        ),
    ],
)
def test_each_spelling_of_an_alias(synced, source, written):
    assert f"{written}\n" in synced(source + "\n")


@pytest.mark.parametrize(
    "source",
    [
        "T = TypeVar('T')\nA = Eval[partial[T]]",
        "T = TypeVar('T')\nA = dict[T, Eval[int]]",
        "A = repr(Eval[int])",
        "A = {int: str}[Eval[int]]",
        "A = reverse[from_tuple[Eval[tuple[int, str]]]]",
        "patch: Eval[partial[User]] = {}",
        "class Eval(list): ...\nA = Eval[int]",
        "if TYPE_CHECKING:\n    A = int\nelse:\n    A = Eval[int]",
        "if not TYPE_CHECKING:\n    A = Eval[int]",
    ],
)
def test_what_is_not_a_closed_alias_is_left(synced, source):
    assert synced(source + "\n") == source + "\n"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def f():\n    A = Eval[int]", "it is local to a function"),
        ("b = 1\nA = Eval[int]; c = 2", "it shares its line"),
        ("b = 1\nif b: A = Eval[int]", "it shares its line"),
        ("if __name__ == '__main__':\n    A = Eval[Later]", "after the import name 'Later' is not defined"),
    ],
)
def test_an_alias_that_cannot_be_written_gets_a_note(cli, write, source, reason):
    write(source + "\n")
    assert cli("sync", ".") == (0, "", f"note: shop.py:12: A is not written out, since {reason}\n")


def test_two_classes_of_one_name_get_notes(cli, write):
    write("class A(WithFields[User]): ...\nclass A(WithFields[partial[User]]): ...\n")
    done = cli("sync", ".")
    assert done.out == "" and done.err.count("A is not written out, since it is defined twice") == 2
