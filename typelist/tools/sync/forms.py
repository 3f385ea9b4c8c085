"""The written form of each site, made from the value that it has in the imported module."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from types import ModuleType
from typing import Any, get_origin

import typelist

from ...core.declare.expressions import Expression
from ..mistakes import describe
from .blocks import FLAG, Form, Placing
from .declarations import Declarer, is_computed_class
from .errors import SyncError
from .names import Names
from .sites import Outline, Site, Skip, is_type_statement

NOT_A_TYPE = object()


def forms_for(outline: Outline, module: ModuleType, skip: Skip) -> list[Form]:
    """A form for each site whose result is closed, that is, has no type variables left."""
    if vars(module).get(FLAG):
        raise SyncError(f"{FLAG} is true at run time, so a written form would be run")
    declarer = Declarer(Names(module, outline), outline.encoding, outline.defers_annotations)
    results = []
    for site in outline.sites:
        try:
            result = _result_of(site, module)
        except NameError as error:
            skip(site.statement.lineno, f"{site.name} is not written out, since after the import {error}")
        else:
            if _is_closed_type(result):
                results.append((site, result))
    for site, result in results:
        if is_computed_class(result) and site.statement.lineno == site.top_line:
            declarer.declared.setdefault(result, site.name)
    return [_form(site, result, declarer, outline) for site, result in results]


def _form(site: Site, result: Any, declarer: Declarer, outline: Outline) -> Form:
    declarer.names.line = site.top_line
    declarer.names.hidden = outline.names_bound(site.classes[-1].body) if site.classes else ()
    try:
        code = _alias(site, result, declarer)
    except SyncError as error:
        raise SyncError(f"cannot write {site.name}: {error}", site.statement.lineno) from None
    return Form(site.statement.lineno, Placing.INSTEAD, code, declarer.take_preamble())


def _alias(site: Site, result: Any, declarer: Declarer) -> str:
    if is_computed_class(result):
        return declarer.declaration(result, site.name)
    text = declarer.type(result, f"{site.name}Item")
    if is_type_statement(site.statement):
        return f"type {site.name} = {text}\n"
    return f"{site.name}: {declarer.names.form('TypeAlias')} = {declarer.quoted_if_early(text)}\n"


def _is_closed_type(result: object) -> bool:
    if isinstance(result, Expression):
        return result.__term__.is_value
    has_variables = get_origin(result) and getattr(result, "__parameters__", ())
    return result is not NOT_A_TYPE and not has_variables


def _result_of(site: Site, module: ModuleType) -> Any:
    """The type that the site computes. Its syntax may also be `a_dict[Eval[...]]`, or another `Eval`."""
    for node in ast.walk(site.expression):
        if isinstance(node, ast.Subscript):
            subscripted = _evaluate(node.value, site, module)
            is_namesake = getattr(subscripted, "__name__", "") == "Eval" and subscripted is not typelist.Eval
            if is_namesake or (node is site.expression and isinstance(subscripted, Mapping)):
                return NOT_A_TYPE
    return _evaluate(site.expression, site, module)


def _evaluate(expression: ast.expr, site: Site, module: ModuleType) -> Any:
    """The value of an expression in the scope of the site."""
    path = ".".join(each.name for each in site.classes)
    try:
        scope = dict(vars(eval(path, vars(module)))) if path else {}
        return eval(
            compile(ast.Expression(expression), "<sync>", "eval", dont_inherit=True), vars(module), scope
        )
    except NameError:
        raise
    except Exception as error:
        raise SyncError(
            f"cannot compute {site.name}: {describe(error, '', ())}", site.statement.lineno
        ) from None
