"""The written form of each site, made from the value that it has in the imported module."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from functools import partial
from types import ModuleType
from typing import Any, get_origin

from ...core.errors import TemplateError
from ...core.run import session
from ...core.terms import is_value
from ..evaluating import Eval
from ..hints.field_hints import AnnotationReader
from .blocks import FLAG
from .checker_names import import_as_checkers_do, marked
from .computed_sites import Outline, Site, Skip, is_type_statement, names_bound
from .document import Form
from .imported_names import Names
from .models import class_form
from .sync_error import SyncError
from .written_classes import Declarer, is_computed_class

NO_CLOSED_TYPE = object()


def forms_for(outline: Outline, module: ModuleType, skip: Skip) -> list[Form]:
    """A form for each site whose result is closed, that is, has no type variables left."""
    if vars(module).get(FLAG):
        raise SyncError(f"{FLAG} is true at run time, so a written form would be run")
    declarer = Declarer(Names(module, outline), outline.encoding, outline.defers_annotations)
    results = []
    for site in outline.sites:
        try:
            results.append((site, _result_of(site, module)))
        except (NameError, AttributeError) as error:  # it is in a branch that the import did not take
            skip(site.statement.lineno, site.name, f"after the import {error}")
        except Exception as error:
            raise SyncError(f"cannot compute {site.name}", site.statement.lineno) from error
    for site, result in results:
        if is_computed_class(result) and site.statement.lineno == site.top_line:
            declarer.declared.setdefault(result, site.name)
    closed = [(site, result) for site, result in results if result is not NO_CLOSED_TYPE]
    return [session.run(partial(_form, site, declarer), result) for site, result in closed]


def _result_of(site: Site, module: ModuleType) -> Any:
    """The type that an alias computes, or the class that a class statement made."""
    names, path = vars(module), [each.name for each in site.classes]
    scope = dict(vars(eval(".".join(path), names))) if path else {}

    def value_of(expression: ast.expr) -> Any:
        return eval(ast.unparse(expression), names, scope)

    if isinstance(site.statement, ast.ClassDef):
        cls = eval(".".join([*path, site.name]), names)
        return cls if hasattr(cls, "__with_fields__") else NO_CLOSED_TYPE
    for node in ast.walk(site.expression):  # the same syntax may be `a_dict[Eval[...]]`, or another `Eval`
        if isinstance(node, ast.Subscript):
            subscripted = value_of(node.value)
            is_namesake = getattr(subscripted, "__name__", "") == "Eval" and subscripted is not Eval
            if is_namesake or (node is site.expression and isinstance(subscripted, Mapping)):
                return NO_CLOSED_TYPE
    reader = AnnotationReader(names, scope, {})
    reader.drops_mapped = False
    for node in ast.walk(site.expression):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            import_as_checkers_do(module.__name__, node.value)
    result = session.run(lambda _: marked(site.expression, module, reader), None) or value_of(site.expression)
    if get_origin(result) and getattr(result, "__parameters__", ()):
        return NO_CLOSED_TYPE
    term = session.run(reader.read, result)
    return term if is_value(term) else NO_CLOSED_TYPE


def _form(site: Site, declarer: Declarer, result: Any) -> Form:
    statement = site.statement
    declarer.names.line = site.top_line
    declarer.names.hidden = names_bound(site.classes[-1].body) if site.classes else ()
    try:
        if isinstance(statement, ast.ClassDef):
            return class_form(statement, result, names_bound(statement.body), declarer)
        code = _alias(site, result, declarer)
        return Form(statement.lineno, code, declarer.take_preamble())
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
