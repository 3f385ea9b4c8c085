"""Pickles of version 0.1 still load, and new ones name only `typelist`."""

import base64
import inspect
import pickle
import re
import subprocess
import sys
from pathlib import Path
from typing import Annotated, Literal

import pytest

import typelist
from tests.library.support import assert_gives
from typelist import (
    Eval,
    _1,
    _2,
    as_typed_dict,
    empty_type,
    evaluate,
    greater,
    lambda_,
    list_of,
    max_,
    merge,
    min_,
    pair,
    same_type,
    sort,
    stats,
    transform2,
)
from typelist.pickles import FORMER_MODULES

#: The function below, from when its modules had other names and its operations took just two arguments.
STORED = """
gASVNAEAAAAAAACMFnR5cGVsaXN0LmNvcmUucGlja2xpbmeUjAdyZWJ1aWxklJOUXZQojAhhcmd1bWVudJRLAYWUKYeUaARLAIWU
KYeUjA50eXBlbGlzdC5sb2dpY5SMCXNhbWVfdHlwZZSTlEsBSwCGlEsASwGGlIeUjBF0eXBlbGlzdC5pbnRlZ2Vyc5SMBG1heF+U
k5RLAUsAhpRLAEsBhpSHlGgPjARtaW5flJOUSwFLAIaUSwBLAYaUh5SMDnR5cGVsaXN0Lmxpc3RzlIwFbWVyZ2WUk5RLBEsDhpRL
AEsBhpSHlIwOdHlwZWxpc3QucGFpcnOUjARwYWlylJOUSwVLAoaUSwBLAYaUh5SMBmxhbWJkYZRLBksChpRLAIWUh5SMB2xhbWJk
YV+USweFlEsAhZSHlGWFlFKULg==
"""


def test_a_stored_function_is_the_same_function(each_tier):
    stored = pickle.loads(base64.b64decode(STORED))
    assert stored is evaluate(lambda_[pair[merge[min_[_1, _2], max_[_1, _2]], same_type[_1, _2]]])
    assert_gives(transform2[[1, 5, 9], [2, 5, 3], stored], [([1, 2], False), ([5, 5], True), ([3, 9], False)])


#: A name that pickles of version 0.1 hold, for each kind of row in the table.
FORMER_NAMES = [
    "core.pickling rebuild",
    "core.declare.expressions rebuild",
    "core.terms empty_list",
    "core.budget Stats",
    "core.run.limits Stats",
    "core.ordinary.shapes Held",
    "core.pytypes.shapes Held",
    "core.pytypes.variables Unbound",
    "core.pytypes.options _unpickled",
    "core.pytypes.reflection _options_in",
    "lists merge",
    "interop Eval",
    "interop.records partial",
    "tools.profiling Row",
]


@pytest.mark.parametrize("former", FORMER_NAMES)
def test_a_former_name_is_found_before_anything_is_imported(former):
    module, name = former.split()
    stored = f"ctypelist.{module}\n{name}\n.".encode()
    script = f"import pickle; print(pickle.loads({stored!r}).__name__)"
    root = Path(typelist.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == name


def test_no_former_module_hides_a_file():
    package = Path(typelist.__file__).parent
    formers = [former.replace(".", "/") for row in FORMER_MODULES.values() for former in row.split()]
    present = [path for path in formers if (package / f"{path}.py").exists() or (package / path).is_dir()]
    assert present == ["lists"]  # it is loaded by then, and only gains the names that it once had


@pytest.mark.parametrize(
    "stored",
    [
        sort,
        _1,
        empty_type,
        typelist.Unbound,
        typelist.UNSET,
        pytest.param(typelist.to_python, id="to_python"),
        sort[[3, 1], greater[_1, _2]],
        evaluate(list_of[1, Annotated[int, "note"], pair[[], str]]),
        Eval[as_typed_dict[[pair[Literal["a"], int]]]],
    ],
    ids=repr,
)
def test_a_new_pickle_names_no_file(stored):
    data = pickle.dumps([stored, stats()], protocol=0)
    assert not re.findall(rb"typelist\.\w+", data)
    assert pickle.loads(data)[0] is stored


def test_a_template_keeps_its_source():
    assert inspect.getsource(sort).startswith("class sort(")
