"""A name that means something else to checkers is written as they know it."""

import runpy

import pytest

TWO_FACED = """\
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

T = TypeVar("T", covariant=True)

if TYPE_CHECKING:
    class Items(Protocol[T]):
        def __getitem__(self, index: int, /) -> T: ...
else:
    Items = Sequence

Stop = Items[str] | None
"""
PARAMS = """\
{header}
from collections.abc import Sequence
from typing import Literal, Optional, TypedDict

import kinds
from kinds import Items, Stop


class Base(TypedDict):
    inherited: Items[bytes]


class Params(Base):
    stop: Optional[Items[str]]
    nested: list["kinds.Items[Items[int]]"]
    named: Stop
    plain: Sequence[str]
    word: Literal["Items"]
"""


@pytest.mark.parametrize("header", ["", "from __future__ import annotations"])
def test_a_field_keeps_the_name_that_checkers_know(write, synced, header):
    write(TWO_FACED, "kinds.py", prelude="")
    write(PARAMS.format(header=header), "params.py", prelude="")
    text = synced("from params import Params\nPatch = Eval[transform_keys[partial[Params], str_upper]]\n")
    assert "from kinds import Items, Stop\n" in text
    assert (
        "        INHERITED: Items[bytes]\n"
        "        STOP: Items[str] | None\n"
        "        NESTED: list[Items[Items[int]]]\n"
        "        NAMED: Stop\n"
        "        PLAIN: Sequence[str]\n"
        '        WORD: Literal["Items"]\n'
    ) in text


def test_such_a_name_is_not_used_for_what_it_is_at_run_time(write, synced):
    write(TWO_FACED, "kinds.py", prelude="")
    text = synced("import kinds\nfrom kinds import Items\nA = Eval[tuple[Items[int], kinds.Sequence[int]]]\n")
    assert "A: TypeAlias = tuple[Items[int], Sequence[int]]\n" in text


def test_a_type_that_is_imported_only_for_checkers(write, synced):
    write("class Customer: ...\n", "customers.py", prelude="")
    source = """
        if TYPE_CHECKING:
            from customers import Customer

        class Charge(TypedDict):
            customer: "Customer | None"
    """
    write(source, "charges.py")
    text = synced("from charges import Charge\nPatch = Eval[partial[Charge]]\n")
    assert "from customers import Customer\n" in text and "customer: Customer | None\n" in text


def test_a_quoted_name_that_is_imported_only_for_checkers(synced):
    text = synced("if TYPE_CHECKING:\n    from decimal import Decimal\nA = dict['Decimal', Eval[int]]\n")
    assert "A: TypeAlias = dict[Decimal, int]\n" in text


@pytest.mark.parametrize(
    "lines", ["if not TYPE_CHECKING:\n    from datetime import date\n{}", "{}from datetime import date"]
)
def test_an_import_that_checkers_have_not_seen_is_not_relied_on(synced, lines):
    text = synced(lines.format("A = Eval[__import__('datetime').date]\n") + "\n")
    assert "from datetime import date as _date\n" in text


@pytest.mark.parametrize(
    "prelude",
    [
        "import sys\nif sys.platform == 'other':\n    from typing import TYPE_CHECKING\n",
        "try:\n    from missing import TYPE_CHECKING\nexcept ImportError:\n    pass\n",
    ],
)
def test_a_conditional_import_of_the_flag_is_not_relied_on(cli, write, prelude):
    path = write("from typelist import *\nTwo = Eval[inc[1]]\n", prelude=prelude)
    assert cli("sync", ".").status == 0 and cli("sync", "--check", ".").status == 0
    assert runpy.run_path(str(path))["Two"].__args__ == (2,)


def test_a_file_whose_first_statement_holds_the_alias(cli, write):
    path = write("if True:\n    from typelist import *\n    Two = Eval[inc[1]]\n", prelude="")
    assert cli("sync", ".").status == 0
    assert runpy.run_path(str(path))["Two"].__args__ == (2,)


@pytest.mark.parametrize(
    ("lines", "annotation"),
    [
        ("if TYPE_CHECKING:\n    import datetime as dt", "dt.date"),
        ("if TYPE_CHECKING:\n    import datetime", "datetime.date"),
        ("if TYPE_CHECKING:\n    if True:\n        from datetime import date", "date"),
        (
            "if TYPE_CHECKING:\n    try: import old\n    except Exception: from datetime import date",
            "date",
        ),
        ("if TYPE_CHECKING or False:\n    from datetime import date", "date"),
        ("if TYPE_CHECKING:\n    from datetime import only_in_a_stub, date", "date"),
    ],
)
def test_each_form_of_an_import_for_checkers(write, synced, lines, annotation):
    write(f"{lines}\nclass Stay(TypedDict):\n    day: {annotation!r}\n", "stays.py")
    text = synced("from stays import Stay\nPatch = Eval[partial[Stay]]\n")
    assert "from datetime import date\n" in text and "day: date\n" in text


def test_a_flag_that_is_deleted_too_early_is_reported(cli, write, synced):
    assert synced("A = Eval[int]\ndel TYPE_CHECKING\n").endswith("del TYPE_CHECKING\n")
    write("del TYPE_CHECKING\nA = Eval[int]\n")
    error = "error: shop.py:11: a block further down needs TYPE_CHECKING, which is deleted here\n"
    assert cli("sync", ".") == (1, "", error)
