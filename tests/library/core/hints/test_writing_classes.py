"""The core makes no classes itself, yet a record converts wherever it turns up."""

import pickle
import subprocess
import sys
from typing import Literal

from typelist import as_typed_dict, evaluate, list_of, pair


def test_a_record_converts_in_a_process_that_only_unpickles_it():
    record = evaluate(as_typed_dict[list_of[pair[Literal["size"], int]]])
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).value.__annotations__)"
    done = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(record), capture_output=True)
    assert done.stdout.decode().strip() == "{'size': <class 'int'>}", done.stderr
