"""The marked blocks: they are added, refreshed and removed, and no other byte changes."""

from pathlib import Path

import pytest

SOURCE = '''\
#!/usr/bin/env python
# coding: {encoding}
from typing import (Literal ,
   TypedDict)
from typelist import Eval, partial\t
\f
class User( TypedDict ):
{indent}name : Literal['é']   # café

#: A patch.
{statement}
try  :  x = 1 ; y = \\
  2
except   ValueError   :pass
text = """a
  b"""'''
STATEMENT = "Patch=Eval[ # why\n{indent}partial[User]]  # so"
BLOCK = """\
if TYPE_CHECKING:  # typelist sync: begin (do not edit)

{indent}class Patch(TypedDict, total=False):
{indent}{indent}name: Literal["é"]

else:  # typelist sync: end
{indent}Patch=Eval[ # why
{indent}{indent}partial[User]]  # so"""


@pytest.mark.parametrize("last", ["", "\n"], ids=["unended", "ended"])
@pytest.mark.parametrize(
    ("encoding", "start", "newline", "indent"),
    [
        ("utf-8", b"", "\n", "    "),
        ("utf-8", b"\xef\xbb\xbf", "\r\n", "\t"),
        ("latin-1", b"", "\r\n", "  "),
        ("utf-8", b"", "\r", "    "),
    ],
)
def test_no_other_byte_changes(cli, encoding, start, newline, indent, last):
    def saved(source, statement):
        text = source.format(encoding=encoding, indent=indent, statement=statement.format(indent=indent))
        return start + (text + last).replace("\n", newline).encode(encoding)

    path = Path("shop.py")
    path.write_bytes(saved(SOURCE, STATEMENT))
    assert cli("sync", ".") == (0, "wrote shop.py\n", "")
    with_import = SOURCE.replace("TypedDict)\nfrom", "TypedDict)\nfrom typing import TYPE_CHECKING\nfrom")
    assert path.read_bytes() == saved(with_import, BLOCK)
    assert cli("sync", ".") == (0, "", "")


def test_mixed_line_ends_stay(cli, write):
    path = write("")
    path.write_bytes(path.read_bytes() + b"a = 1\r\nOne = Eval[int]\r\nb = 2\r\nc = 3\n")
    cli("sync", ".")
    assert b"\na = 1\r\nif" in path.read_bytes()
    assert path.read_bytes().endswith(b"    One = Eval[int]\r\nb = 2\r\nc = 3\n")


def test_a_character_that_the_encoding_lacks_is_escaped(cli):
    path = Path("shop.py")
    path.write_bytes(
        b"# coding: ascii\nfrom typing import *\nfrom typelist import *\n"
        b"A = Eval[partial[TypedDict('A', {'\\xe9': Literal['\\u20ac']})]]\n"
    )
    assert cli("sync", ".").status == 0
    assert b'"\\xe9": Literal["\\u20ac"],' in path.read_bytes()


def test_a_string_of_several_lines_is_not_indented(synced):
    assert '    Text = Eval[Literal["""a\nb"""]]\n' in synced('Text = Eval[Literal["""a\nb"""]]\n')


def test_a_refresh_keeps_the_comments_around_the_statement(synced):
    stale = synced("# above\nOne = Eval[list[int]]\n").replace("Eval[list[int]]", "Eval[set[int]]  # beside")
    stale = stale.replace("end\n", "end\n    # inside\n") + "    # below\n"
    assert synced(stale) == stale.replace("= list[int]", "= set[int]")


def test_a_formatter_does_not_make_a_block_stale(synced):
    text = synced("import enum\nRow = Eval[tuple[Literal['a'], enum.Enum]]\n")
    formatted = text.replace('= tuple[Literal["a"], ', "= tuple[\n        Literal['a'],\n        ")
    assert formatted != text and synced(formatted) == formatted


def test_a_block_that_computes_nothing_any_more_is_removed(synced):
    text = synced("# above\nOne = Eval[int]  # beside\n").replace("Eval[int]", "int")
    assert synced(text + "    # below\n") == "# above\nOne = int  # beside\n# below\n"


def test_a_statement_added_to_a_block_gets_its_own(synced):
    text = synced("One = Eval[int]\n") + "    size = 2\n    Two = Eval[str]\n"
    assert synced(text) == synced("One = Eval[int]\nsize = 2\nTwo = Eval[str]\n")


def test_imports_for_a_nested_alias_go_to_the_top_level_and_are_removed_with_it(synced):
    source = "# The API\nclass Api:\n    One = Eval[int]\n"
    text = synced(source)
    assert text == (
        "if TYPE_CHECKING:  # typelist sync: begin (do not edit)\n"
        "    from typing import TypeAlias\n"
        "    # typelist sync: end\n\n\n"
        "# The API\n"
        "class Api:\n"
        "    if TYPE_CHECKING:  # typelist sync: begin (do not edit)\n"
        "        One: TypeAlias = int\n"
        "    else:  # typelist sync: end\n"
        "        One = Eval[int]\n"
    )
    assert synced(text.replace("Eval[int]", "int")) == source.replace("Eval[int]", "int")


@pytest.mark.parametrize("marker", ["  # typelist sync: begin (do not edit)", "  # typelist sync: end"])
def test_a_block_that_has_lost_a_marker_is_refused(cli, write, synced, marker):
    path = write(synced("One = Eval[int]\n").replace(marker, "").replace("Eval[int]", "Eval[str]"))
    before = path.read_bytes()
    done = cli("sync", ".")
    assert done.status == 1 and "markers are not as sync wrote them" in done.err
    assert path.read_bytes() == before


def test_a_marker_in_a_string_is_text(synced):
    source = 'text = """\nif TYPE_CHECKING:  # typelist sync: begin\n"""\n'
    assert synced(source) == source
