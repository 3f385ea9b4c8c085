"""The marked blocks that hold the written forms.

A wrapper puts a form in place of the user's statement. An insertion only adds to what checkers see.

    if TYPE_CHECKING:  # typelist sync: begin         if TYPE_CHECKING:  # typelist sync: begin
        Size: TypeAlias = Literal[2]                      name: str
    else:  # typelist sync: end                           # typelist sync: end
        Size = Eval[inc[Literal[1]]]
"""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import libcst as cst
from libcst import matchers

BEGIN = "# typelist sync: begin"
END = "# typelist sync: end"
WARNING = " (do not edit)"
FLAG = "TYPE_CHECKING"
BLANK_LINE = cst.EmptyLine(indent=False)

#: Statements, and between them the comments and blank lines that were kept from a removed block.
Body = Sequence[Any]


class WithoutBlocks(ast.NodeTransformer):
    """Takes the blocks out of the tree of this source, and leaves the statements that they wrap."""

    def __init__(self, source: bytes) -> None:
        self._lines = source.splitlines()

    def visit_If(self, node: ast.If) -> Any:
        self.generic_visit(node)
        return node.orelse if BEGIN.encode() in self._lines[node.lineno - 1] else node


def _is_marker(node: object, marker: str) -> bool:
    return isinstance(node, cst.Comment) and node.value.startswith(marker)


def _begin_of(node: Any) -> cst.Comment | None:
    comment = _header_comment(node.body) if isinstance(node, cst.If) else None
    return comment if _is_marker(comment, BEGIN) else None


def _end_of(block: Any) -> cst.Comment | None:
    if block.orelse:
        comments = [_header_comment(block.orelse.body)] if isinstance(block.orelse, cst.Else) else []
    else:
        comments = [line.comment for line in block.body.footer]
    return next((comment for comment in comments if _is_marker(comment, END)), None)


def _header_comment(body: cst.BaseSuite) -> cst.Comment | None:
    return body.header.comment if isinstance(body, cst.IndentedBlock) else None


def is_block(node: object) -> bool:
    return _begin_of(node) is not None


def is_insertion(node: Any) -> bool:
    return is_block(node) and node.orelse is None


def stray_markers(nodes: Collection[cst.CSTNode]) -> list[cst.CSTNode]:
    """The markers that enclose no block. Near one, sync cannot tell its own code from the user's."""
    pairs = [(_begin_of(node), _end_of(node)) for node in nodes if is_block(node)]
    paired = {marker for pair in pairs if all(pair) for marker in pair}
    return [
        node for node in nodes if (_is_marker(node, BEGIN) or _is_marker(node, END)) and node not in paired
    ]


def parsed(code: str) -> Body:
    module: Any = matchers.replace(cst.parse_module(code), matchers.EmptyLine(comment=None), BLANK_LINE)
    return [*module.header, *module.body, *module.footer] if code else []


def _marked(body: Body, marker: str, **more: Any) -> cst.IndentedBlock:
    """Formatters put a blank line above a nested class, so it is written with one."""
    gap = [BLANK_LINE] if isinstance(body[0], cst.ClassDef) else []
    header = cst.TrailingWhitespace(cst.SimpleWhitespace("  "), cst.Comment(marker))
    spaced: Body = [*gap, *body]
    return cst.IndentedBlock(spaced, header, **more)


def _block(written: Body, old: cst.If | None, new: cst.If) -> cst.If:
    """`new`; or the old block, whose written branch is replaced only if it means something else."""
    if old is None:
        return new
    if _meaning(old.body.body) == _meaning(written):
        return old
    return old.with_changes(body=old.body.with_changes(body=new.body.body))


def wrapped(statement: Any, written: Body, old: cst.If | None) -> cst.If:
    """The wrapper for a statement. `old` is the one that it stands in now, if any."""
    gap = [BLANK_LINE] if isinstance(written[-1], cst.ClassDef) else []
    own = cst.Else(_marked([statement.with_changes(leading_lines=())], END), leading_lines=gap)
    new = cst.If(cst.Name(FLAG), _marked(written, BEGIN + WARNING), own, statement.leading_lines)
    if old and old.orelse:
        old = old.with_changes(
            orelse=old.orelse.with_changes(body=old.orelse.body.with_changes(body=[statement]))
        )
    return _block(written, old, new)


def with_insertion(body: Body, code: str, gap: Sequence[cst.EmptyLine] = ()) -> Iterator[Any]:
    """The body with one insertion that holds the code, or with none if there is no code."""
    written = parsed(code.removesuffix("\n"))
    kept = next((statement for statement in body if is_insertion(statement)), None) if code else None
    if code:
        footer = [BLANK_LINE] if isinstance(written[-1], cst.ClassDef) else []
        footer.append(cst.EmptyLine(comment=cst.Comment(END)))
        new = cst.If(cst.Name(FLAG), _marked(written, BEGIN + WARNING, footer=footer), leading_lines=gap)
        if kept is None:
            yield new
    for statement in body:
        if statement is kept:
            yield _block(written, kept, new)
        elif is_insertion(statement):
            yield from comments_in([*statement.leading_lines, *statement.body.footer])
        else:
            yield statement


def comments_in(lines: Sequence[cst.EmptyLine]) -> list[cst.EmptyLine]:
    return [line for line in lines if line.comment and not _is_marker(line.comment, END)]


def _meaning(body: Body) -> object:
    """The code without what a formatter may change: layout, quotes, and the order of imports."""
    module = cst.Module(body)
    imports, statements = set(), []
    for node in ast.parse(module.code).body:
        if isinstance(node, ast.ImportFrom):
            imports |= {(node.level, node.module, name.name, name.asname) for name in node.names}
        else:
            statements.append(ast.dump(node))
    comments = [module.code_for_node(comment) for comment in matchers.findall(module, matchers.Comment())]
    return imports, statements, comments
