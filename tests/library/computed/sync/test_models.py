"""The written form of a `WithFields` class. `tests/checkers` gives such forms to the checkers."""

import pytest

CLASS = '''\
from dataclasses import dataclass


@dataclass
class Named(WithFields[User]):
    """A docstring stays first."""

    def shout(self):
        return self.name.upper()  # loudly
'''
FIELDS = '''"""

    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        id: int
        name: str
        # typelist sync: end
'''


def test_the_fields_go_inside_and_the_class_is_untouched(synced):
    assert synced(CLASS) == CLASS.replace('"""\n', FIELDS)


def test_the_fields_are_refreshed_and_removed(synced):
    stale = synced(CLASS).replace("WithFields[User]", "WithFields[pick[User, Literal['name']]]")
    assert synced(stale) == stale.replace("        id: int\n", "")
    assert synced(synced(CLASS).replace("(WithFields[User])", "")) == CLASS.replace("(WithFields[User])", "")


def test_a_class_moves_between_the_two_forms(synced):
    inside = synced(CLASS)
    redeclared = "    id: bytes\n\n    def shout"
    copied = synced(inside.replace("    def shout", redeclared))
    assert copied.count("# typelist sync: begin") == 1 and copied.count("def shout") == 2
    assert "        id: bytes\n        name: str\n" in copied
    assert synced(copied.replace("        id: bytes\n\n", "")) == inside


def test_a_copy_follows_an_edit_to_a_method_or_a_comment(synced):
    copied = synced(CLASS.replace("dataclasses import", "attrs import define as"))
    written, marker, own = copied.partition("else:")
    for old, new in ("upper", "lower"), ("loudly", "type: ignore"):
        assert synced(written + marker + own.replace(old, new)) == copied.replace(old, new)


def test_a_default_that_the_body_gives(synced):
    text = synced(CLASS.replace("    def shout", "    name = 'Ada'\n\n    def shout"))
    assert "        id: int\n        name: str = 'Ada'\n" in text


@pytest.mark.parametrize(
    ("declared", "written"),
    [
        ("float = 1.5", "1.5"),
        ("Literal['a'] | None = 'a'", '"a"'),
        ("Signals = Signals.SIGINT", "Signals.SIGINT"),
        ("float = float('inf')", "cast(Any, ...)"),
        ("int = None", "cast(Any, ...)"),
        ("tuple[()] = ()", "cast(Any, ...)"),
    ],
)
def test_a_default_of_the_record(synced, declared, written):
    source = f"from signal import Signals\nclass Row:\n    cell: {declared}\n" + CLASS.replace("User", "Row")
    assert f" = {written}\n        # typelist sync: end" in synced(source)


def test_a_field_does_not_hide_a_type(synced):
    text = synced("""
        from datetime import date
        from pydantic import BaseModel

        class Tag(BaseModel): ...
        Row = TypedDict("Row", {"date": date, "Tag": Tag, "int": int})

        class Model(WithFields[Row], BaseModel):
            pass
    """)
    assert "        date: _date\n        Tag: _Tag\n        int: _int\n" in text
    assert "from builtins import int as _int\n" in text and '_Tag: TypeAlias = "Tag"\n' in text


def test_a_class_that_names_itself(synced):
    text = synced("""
        from dataclasses import dataclass

        class Link(TypedDict):
            next: "Node | None"

        @dataclass
        class Node(WithFields[Link]):
            pass
    """)
    assert '        next: "Node | None"\n' in text


def test_a_key_that_is_no_name_is_an_error(cli, write):
    write("class Model(WithFields[TypedDict('Row', {'a-b': int})]):\n    pass\n")
    error = "error: shop.py:11: cannot write Model: field 'a-b': a class body cannot declare it\n"
    assert cli("sync", ".") == (1, "", error)


def test_a_key_that_is_left_out_has_the_value_that_it_reads_as(synced):
    text = synced("""
        import dataclasses, msgspec

        class Row(TypedDict, total=False):
            size: int
            note: str | None

        @dataclasses.dataclass
        class Data(WithFields[Row]):
            pass

        class Packed(WithFields[Row], msgspec.Struct):
            pass
    """)
    assert "size: int | None = None\n        note: str | None | Unset = UNSET\n" in text
    assert "size: int | msgspec.UnsetType = msgspec.UNSET\n" in text


def test_how_a_field_is_passed_is_written(synced):
    text = synced("""
        import attrs, dataclasses

        @attrs.define
        class Source:
            size: int = attrs.field(default=1, kw_only=True)
            seen: bool = attrs.field(default=False, init=False)
            key: str = attrs.field(default="", alias="token")

        @dataclasses.dataclass
        class Data(WithFields[omit[Source, Literal["key"]]]):
            pass

        @attrs.define
        class Keyed(WithFields[pick[Source, Literal["key"]]]):
            pass
    """)
    assert "size: int = dataclasses.field(default=1, kw_only=True)\n" in text
    assert "seen: bool = dataclasses.field(default=False, init=False)\n" in text
    assert 'key: str = attrs.field(default="", alias="token")\n' in text


def test_a_frozen_source_gives_a_frozen_copy(synced):
    text = synced("""
        from pydantic import BaseModel

        class Source(BaseModel, frozen=True):
            size: int

        class Model(WithFields[Source], BaseModel):
            pass
    """)
    assert "    class Model(BaseModel, frozen=True):\n        size: int\n" in text


def test_a_body_may_be_only_the_fields(synced):
    text = synced("class Named(WithFields[User]):\n    pass\n").replace("    pass\n", "")
    assert "name: str" in text and synced(text) == text
