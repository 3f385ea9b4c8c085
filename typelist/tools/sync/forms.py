"""The written form of each site, made from the value that it has in the imported module."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from types import ModuleType
from typing import Any, get_origin

import typelist

from ...core.declare.expressions import Expression
from ...core.errors import TemplateError
from ..mistakes import describe
from .blocks import FLAG
from .declarations import Declarer, is_computed_class
from .document import Form, Placing
from .errors import SyncError
from .models import class_form
from .names import Names
from .sites import Outline, Site, Skip, is_type_statement

NO_CLOSED_TYPE = object()


def forms_for(outline: Outline, module: ModuleType, skip: Skip) -> list[Form]:
    """A form for each site whose result is closed, that is, has no type variables left."""
    if vars(module).get(FLAG):
        raise SyncError(f"{FLAG} is true at run time, so a written form would be run")
    declarer = Declarer(Names(module, outline), outline.encoding, outline.defers_annotations)
    results = []
    for site in outline.sites:
        try:
            results.append((site, _result_of(site, vars(module))))
        except (NameError, AttributeError) as error:  # it is in a branch that the import did not take
            skip(site.statement.lineno, f"{site.name} is not written out, since after the import {error}")
        except Exception as error:
            reason = describe(error, "", ())
            raise SyncError(f"cannot compute {site.name}: {reason}", site.statement.lineno) from None
    for site, result in results:
        if is_computed_class(result) and site.statement.lineno == site.top_line:
            declarer.declared.setdefault(result, site.name)
    return [
        _form(site, result, declarer, outline) for site, result in results if result is not NO_CLOSED_TYPE
    ]


def _result_of(site: Site, names: dict[str, Any]) -> Any:
    """The type that an alias computes, or the class that a class statement made."""
    path = [each.name for each in site.classes]
    scope = dict(vars(eval(".".join(path), names))) if path else {}

    def value_of(expression: ast.expr) -> Any:
        return eval(ast.unparse(expression), names, scope)

    if isinstance(site.statement, ast.ClassDef):
        cls = eval(".".join([*path, site.name]), names)
        return cls if hasattr(cls, "__with_fields__") else NO_CLOSED_TYPE
    for node in ast.walk(site.expression):  # the same syntax may be `a_dict[Eval[...]]`, or another `Eval`
        if isinstance(node, ast.Subscript):
            subscripted = value_of(node.value)
            is_namesake = getattr(subscripted, "__name__", "") == "Eval" and subscripted is not typelist.Eval
            if is_namesake or (node is site.expression and isinstance(subscripted, Mapping)):
                return NO_CLOSED_TYPE
    result = value_of(site.expression)
    return result if _is_closed(result) else NO_CLOSED_TYPE


def _is_closed(result: object) -> bool:
    if isinstance(result, Expression):
        return result.__term__.is_value
    return not (get_origin(result) and getattr(result, "__parameters__", ()))


def _form(site: Site, result: Any, declarer: Declarer, outline: Outline) -> Form:
    statement = site.statement
    declarer.names.line = site.top_line
    declarer.names.hidden = outline.names_bound(site.classes[-1].body) if site.classes else ()
    try:
        if isinstance(statement, ast.ClassDef):
            return class_form(statement, result, outline.names_bound(statement.body), declarer)
        return Form(
            statement.lineno, Placing.INSTEAD, _alias(site, result, declarer), declarer.take_preamble()
        )
    except (SyncError, TemplateError, NameError) as error:
        reason = error.message if isinstance(error, TemplateError) else error
        raise SyncError(f"cannot write {site.name}: {reason}", statement.lineno) from None


def _alias(site: Site, result: Any, declarer: Declarer) -> str:
    if is_computed_class(result):
        return declarer.declaration(result, site.name)
    text = declarer.type(result, f"{site.name}Item")
    if is_type_statement(site.statement):
        return f"type {site.name} = {text}\n"
    return f"{site.name}: {declarer.names.form('TypeAlias')} = {declarer.quoted_if_early(text)}\n"
