"""A source file, and the same with the written forms in place. libcst keeps every other byte."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

import libcst as cst
from libcst import matchers
from libcst.metadata import MetadataWrapper, PositionProvider

from . import blocks
from .blocks import BLANK_LINE, FLAG, Body, comments_in, is_block, is_insertion, parsed, with_insertion
from .sync_error import SyncError


@dataclass(frozen=True)
class Form:
    """What checkers are to see for the statement at a line: the code for an alias, or a class's fields."""

    line: int
    code: str
    preamble: str  # the imports and helper types that it needs, which go at the top level
    is_inside: bool = False  # the fields go in the class itself, and not in a copy that lacks its first base
    base: str = ""  # for a copy: what stands for its first base
    moved: tuple[str, ...] = ()  # for a copy: the fields of its body that the code declares instead
    flags: Sequence[str] = ()  # for a copy: the class keywords to add as true, such as `frozen`


class Document:
    """A source file. `tree` is the user's own code, without the blocks that sync wrote."""

    def __init__(self, source: bytes) -> None:
        try:
            tree = ast.parse(source)
            self._module = cst.parse_module(source)
        except SyntaxError as error:
            raise SyncError(f"cannot parse it: {error.msg}", error.lineno or 0) from None
        except (ValueError, cst.ParserSyntaxError) as error:
            raise SyncError(f"cannot parse it: {str(error).splitlines()[0]}") from None
        self._source = source
        self.encoding = self._module.encoding
        self._positions = dict(MetadataWrapper(self._module, unsafe_skip_copy=True).resolve(PositionProvider))
        if strays := blocks.stray_markers(self._positions):
            message = "this block's markers are not as sync wrote them; restore them, or delete the block"
            raise SyncError(message, min(map(self._line, strays)))
        self.tree: ast.Module = blocks.WithoutBlocks(source).visit(tree)
        self.lines_with_one_statement = {
            self._line(node)
            for node in self._positions
            if isinstance(node, cst.SimpleStatementLine) and len(node.body) == 1
        }

    def rewritten(self, forms: Sequence[Form], flag_line: int | None) -> bytes:
        """The file with these forms and no others, and `TYPE_CHECKING` imported after any `flag_line`."""
        if not forms and not any(map(is_block, self._positions)):
            return self._source
        self._forms = {form.line: form for form in forms}
        changed = self._module.with_changes(body=list(self._top_level(flag_line)))
        try:
            new, unchanged = changed.bytes, self._module.bytes
        except UnicodeEncodeError as error:
            raise SyncError(f"{error.object[error.start]!r} cannot be written in {self.encoding}") from None
        return _with_original_bytes(new, unchanged, self._source)

    def _line(self, node: cst.CSTNode) -> int:
        return self._positions[node].start.line

    def _top_level(self, flag_line: int | None) -> Iterator[Any]:
        insertions: list[cst.BaseStatement] = []
        for statement in self._without_needless_wrappers(self._module.body):
            if is_insertion(statement) or isinstance(statement, cst.EmptyLine):
                insertions.append(statement)
                continue
            span = self._positions[statement]
            if flag_line is not None and flag_line < span.start.line:
                yield cst.parse_statement(f"from typing import {FLAG}")
                flag_line = None
            forms = [form for line, form in self._forms.items() if span.start.line <= line <= span.end.line]
            preamble = "".join(form.preamble for form in forms)
            if self._wrapped_form(statement):
                yield from with_insertion(insertions, "")
                yield self._refreshed(statement, preamble)
            else:
                gap = [BLANK_LINE for line in statement.leading_lines if not line.comment]
                yield from with_insertion(insertions, preamble, gap)
                yield self._refreshed(statement)
            insertions = []
        yield from with_insertion(insertions, "")

    def _without_needless_wrappers(self, body: Body) -> Iterator[Any]:
        for statement in body:
            if is_block(statement) and statement.orelse and not self._wrapped_form(statement):
                yield from self._without_needless_wrappers(self._unwrapped(statement))
            else:
                yield statement

    def _unwrapped(self, wrapper: Any) -> Body:
        """The user's statements and comments, without the block around them."""
        first, *others = wrapper.orelse.body.body
        above = [*wrapper.leading_lines, *comments_in([*wrapper.orelse.leading_lines, *first.leading_lines])]
        moved = first.with_changes(leading_lines=above)
        self._positions[moved] = self._positions[first]
        return [moved, *others, *wrapper.orelse.body.footer]

    def _wrapped_form(self, statement: Any) -> Form | None:
        """The form that takes the place of this statement, or of the only one in this wrapper."""
        inner = statement.orelse.body.body if is_block(statement) else [statement]
        form = self._forms.get(self._line(inner[0]))
        is_whole = len(inner) == 1 and not is_block(inner[0])
        return form if form and is_whole and not form.is_inside else None

    def _refreshed(self, statement: Any, preamble: str = "") -> Any:
        if is_insertion(statement) or isinstance(statement, cst.EmptyLine):
            return statement
        form = self._wrapped_form(statement)
        if form is None:
            return self._with_bodies(statement)
        old = statement if is_block(statement) else None
        own = self._with_bodies(statement.orelse.body.body[0] if old else statement)
        written = _copied(own, form) if isinstance(own, cst.ClassDef) else parsed(form.code)
        return blocks.wrapped(own, [*parsed(preamble), *written], old)

    def _with_bodies(self, statement: cst.BaseStatement) -> Any:
        """The statement, with the blocks inside it brought up to date."""
        form = self._forms.get(self._line(statement))
        fields = form.code if form and form.is_inside else ""

        def rewritten(body: Body) -> Body:
            statements = [self._refreshed(each) for each in self._without_needless_wrappers(body)]
            docstring, rest = _split_docstring(statements)
            return [*docstring, *with_insertion(rest, fields, [BLANK_LINE for _ in docstring])]

        return statement.visit(_EachBody(rewritten))


class _EachBody(cst.CSTTransformer):
    """Changes the outermost indented bodies of a statement."""

    def __init__(self, change: Callable[[Body], Body]) -> None:
        self.change = change

    def visit_IndentedBlock(self, node: cst.IndentedBlock) -> bool:
        return False

    def leave_IndentedBlock(self, original: cst.IndentedBlock, _: cst.IndentedBlock) -> cst.BaseSuite:
        return original.with_changes(body=self.change(original.body))


def _copied(original: cst.ClassDef, form: Form) -> Body:
    """The class as if its fields had been written in its body."""
    bases = [*([cst.Arg(cst.parse_expression(form.base))] if form.base else []), *original.bases[1:]]
    equals = cst.AssignEqual(cst.SimpleWhitespace(""), cst.SimpleWhitespace(""))
    flags = [cst.Arg(cst.Name("True"), cst.Name(flag), equals) for flag in form.flags]
    copy = original.with_changes(bases=bases, keywords=[*original.keywords, *flags], leading_lines=())
    if not bases and not copy.keywords:
        copy = copy.with_changes(lpar=cst.MaybeSentinel.DEFAULT, rpar=cst.MaybeSentinel.DEFAULT)
    if not form.code:
        return [copy]
    suite = copy.body
    if isinstance(suite, cst.SimpleStatementSuite):
        suite = cst.IndentedBlock([cst.SimpleStatementLine(suite.body)], suite.trailing_whitespace)
    field = matchers.Name(matchers.MatchIfTrue(lambda name: name in form.moved))
    moved = matchers.AnnAssign(field) | matchers.Assign([matchers.AssignTarget(field)])
    needless = matchers.SimpleStatementLine([moved | matchers.Pass() | matchers.Expr(matchers.Ellipsis())])
    docstring, rest = _split_docstring([each for each in suite.body if not matchers.matches(each, needless)])
    body = [*docstring, *[BLANK_LINE for _ in docstring], *parsed(form.code), *rest]
    return [copy.with_changes(body=suite.with_changes(body=body))]


def _split_docstring(body: Body) -> tuple[Body, Body]:
    text = matchers.Expr(matchers.SimpleString() | matchers.ConcatenatedString())
    count = int(bool(body) and matchers.matches(body[0], matchers.SimpleStatementLine([text])))
    return body[:count], body[count:]


def _with_original_bytes(new: bytes, unchanged: bytes, source: bytes) -> bytes:
    """`new`, with each line that sync left alone taken from the source.

    libcst alters a few things in merely writing a file back, such as the space in `except Error :`.
    """
    changed, before, original = (text.splitlines(keepends=True) for text in (new, unchanged, source))
    if before == original:
        return new
    if len(before) != len(original):
        raise SyncError("its layout cannot be kept byte for byte; run a formatter on it first")
    for start, changed_start, size in SequenceMatcher(None, before, changed).get_matching_blocks():
        changed[changed_start : changed_start + size] = original[start : start + size]
    return b"".join(changed)
