"""SQLModel's `row.sqlmodel_update(patch)`, which copies every field of a model.

It would erase a column with the None that a left-out key reads as. It has no hook, so it is wrapped.
"""

import sys
from functools import wraps
from types import FrameType
from typing import Any

from ...core.errors import TemplateError
from .pydantic import Pydantic


def skip_left_out_keys() -> None:
    """Have it take only the given keys of a `WithFields` patch. Any other argument passes as it is."""
    base = getattr(sys.modules.get("sqlmodel.main"), "SQLModel", None)
    if base is None or hasattr(copy_all := base.sqlmodel_update, "skips_left_out_keys"):
        return

    @wraps(copy_all)
    def update(self: Any, obj: Any, **keywords: Any) -> Any:
        is_patch = any(vars(cls).get("__left_out__") for cls in type(obj).__mro__)
        if is_patch and Pydantic(type(obj)).owns():
            obj = {key: value for key, value in obj if key in type(obj).model_fields}  # never an extra
        return copy_all(self, obj, **keywords)

    vars(update)["skips_left_out_keys"] = True
    base.sqlmodel_update = update


def refuse_to_erase(key: str, reader: FrameType) -> None:
    """For a patch that was declared before SQLModel was imported. `reader` is reading a left-out key."""
    if reader.f_code.co_qualname == "SQLModel.sqlmodel_update":
        raise TemplateError(
            f"it would erase {key!r}, which was left out; pass dict(patch)", "sqlmodel_update"
        )
