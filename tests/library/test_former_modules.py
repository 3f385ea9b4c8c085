"""Pickles that release 0.1.0 wrote still load."""

import base64
import pickle

from tests.library.support import assert_gives
from typelist import _1, _2, evaluate, lambda_, max_, merge, min_, pair, same_type, transform2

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
