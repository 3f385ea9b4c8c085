"""Taking out what `sync` wrote for other checkers. The plugin computes each type, so none can be stale."""

from pathlib import Path

from mypy.nodes import Block, IfStmt, ImportBase, MypyFile, Statement

from ..tree.declarations import blocks_of, statements_in

_BEGIN = b"# typelist sync: begin"


def remove_blocks(module: MypyFile) -> None:
    """Call it before the module's first statement is analyzed."""
    path = Path(module.path)
    source = path.read_bytes() if path.is_file() else b""  # mypy's tree has no comments
    if _BEGIN not in source:
        return
    marked = {number for number, line in enumerate(source.splitlines(), 1) if _BEGIN in line}
    module.defs[:] = _without_blocks(module.defs, marked, module)
    for statement in statements_in(module.defs, into_classes=True):
        for block in blocks_of(statement):
            block.body[:] = _without_blocks(block.body, marked, module)


def _without_blocks(body: list[Statement], marked: set[int], module: MypyFile) -> list[Statement]:
    """A block's imports stay, since mypy has listed them already."""
    kept: list[Statement] = []
    for statement in body:
        if isinstance(statement, IfStmt) and statement.line in marked:
            # A `type: ignore` in the block is for other checkers, and so is not unused.
            module.skipped_lines.update(range(statement.line, (statement.body[0].end_line or 0) + 1))
            kept += [each for each in statement.body[0].body if isinstance(each, ImportBase)]
            if statement.else_body is not None:
                _mark_reachable(statement.else_body)
                kept += statement.else_body.body
        else:
            kept.append(statement)
    return kept


def _mark_reachable(statement: Statement) -> None:
    """The parser marks each block under the `else` as unreachable. Analysis marks the true ones again."""
    if isinstance(statement, Block):
        statement.is_unreachable = False
    for name in "body", "bodies", "defs", "else_body", "finally_body", "func", "handlers", "items":
        part = getattr(statement, name, None)
        for each in part if isinstance(part, list) else [part]:
            if isinstance(each, Statement):
                _mark_reachable(each)
