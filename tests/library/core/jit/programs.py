"""Random metaprograms, as source text: a few templates, and expressions that use them."""

import random

PRELUDE = """\
from typing import Literal, TypeVarTuple
from typelist import *
A, B, C, N, X, Y, Z = map(TypeVar, "ABCNXYZ")
Ts = TypeVarTuple("Ts")
"""
INTEGERS = ["0", "1", "1", "2", "3", "-1", "-7", "True", "False", "2**64", "-(2**4100)"]
OTHERS = ["int", "empty_list", "Literal['a']", "Literal['b']", "None", "inc", "pair"]
ARITHMETIC = ["plus", "minus", "times", "divides", "modulus", "min_", "max_", "bit_and", "bit_or", "bit_xor"]
COMPARISONS = ["less", "less_equal", "greater", "greater_equal", "equal_to", "not_equal_to", "same_type"]

# In a shape, `#` is an integer, `@` is anything, `$` is a list, and `%` is a function.
INTEGER_SHAPES = [
    *(f"{name}[#, #]" for name in ARITHMETIC + COMPARISONS),
    *(f"{name}[#]" for name in ["inc", "dec", "negate", "bit_not", "not_", "bool_"]),
    *["if_[#, #, #]"] * 4,
    *["and_[#, #]", "or_[#, #, #]", "same_type[@, @]", "length[$]", "is_type_list[@]", "count_if[$, %]"],
    *["pow_[#, modulus[#, 3]]", "shift_left[#, modulus[#, 9]]", "shift_right[#, #]"],
]
LIST_SHAPES = ["list_of[@, @]", "type_list[@, $]", "tail[$]", "transform[$, %]", "merge[@, @]", "reverse[$]"]
ANY_SHAPES = [
    *["#", "#", "#", "$", "pair[@, @]", "tuple_[@, @, @]", "type_list[@, @]", "first[@]", "head[$]"],
    *["if_[#, @, @]", "switch_[case_[#, @], case_[#, @], default_[@]]", "static_assert[#, Literal['no'], @]"],
    *["apply[%, @]", "apply[%, @, @]", "lambda_[%]", "if_[second[@], @, @]", "is_valid[@]", "in_unit[@]"],
    *["transform[$, inc]", "accumulate[$, @, pair]", "select[$, is_type_list]", "bit_count[#]"],
]
LOOP_SHAPES = [
    *["{}", "pair[N, {}]", "type_list[A, {}]", "type_list[N, if_[A, {}, B]]"],
    *[
        "match_[A, case_[Integer[C], type_list[C, {0}]], default_[{0}]]",
        "match_[pair[A, B], case_[pair[C, _], {}]]",
    ],
]
PATTERN_LEAVES = [
    *[
        "A",
        "A",
        "B",
        "C",
        "_",
        "_",
        "1",
        "True",
        "empty_list",
        "Integer[C]",
        "TypeList[B]",
        "one_of[0, 1, True]",
    ],
    *["one_of[pair[C, _], pair[_, C], Integer[C]]", "str_concat[C, _]"],
]


class Program:
    """Templates of two parameters. Each may call the earlier ones, and a loop counts down, so all end."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.templates = []
        self.source = PRELUDE + "".join(self.template(f"t{number}") for number in range(4))
        self.uses = [f"{name}[{self.value(2)}, {self.value(2)}]" for name in self.templates for _ in range(6)]

    def template(self, name):
        choose = self.random.choice
        parameters = choose(["A, B"] * 5 + ["Integer[A], B", "A, TypeList[B]", "A, *Ts", "pair[A, _], B"])
        variables = [variable for variable in ("A", "B", "*Ts") if variable in parameters]
        where, body = self.body(3, variables) if self.random.random() < 0.9 else ("", "pass")
        text = f"class {name}(Template[{parameters}]{where}, memoised={choose([True, False])}): {body}\n"
        for number in range(choose([0, 0, 1, 2, 3])):
            variables = []
            pattern = f"{self.pattern(2, variables)}, {self.pattern(1, variables)}"
            where, body = self.body(2, variables)
            text += f"class {name}_{number}(Specialization[{name}[{pattern}]]{where}): {body}\n"
        if self.random.random() < 0.3:
            step = ", ".join(self.expression("@", 1, ["A", "B", "N"]) for _ in range(2))
            declared = choose(["A, B", "A, B", "Integer[A], B", "A, TypeList[B]"])
            again = choose(LOOP_SHAPES).format(f'"{name}_loop[dec[N], {step}]"')
            text += (
                f"class {name}_loop(Template[N, {declared}], memoised=False):"
                f" type: if_[N, {again}, {name}[A, B]]\n"
            )
            text += f"class {name}_looped(Template[A, B]): type: {name}_loop[3, A, B]\n"
            name += "_looped"
        self.templates.append(name)
        return text

    def body(self, depth, variables):
        """The base that declares its locals, if it has any, and its annotations."""
        if self.random.random() < 0.5:
            return "", f"type: {self.expression('@', depth, variables)}"
        result = self.expression("@", depth, [*variables, "X", "X", "Y"])
        x, y = self.expression("#", 2, [*variables, "Y"]), self.expression("@", 1, variables)
        z = self.expression("@", 1, [*variables, "C"])  # for the cases that bind C
        return ", Where[X, Y, Z]", f"type: {result}; X: {x}; Y: {y}; Z: {z}"

    def match(self, kind, depth, variables):
        cases = []
        for _ in range(self.random.randint(1, 3)):
            bound = []
            pattern = self.pattern(1, bound)
            bound += ["Z"] if "C" in bound and "X" in variables else []
            cases.append(f"case_[{pattern}, {self.expression(kind, depth - 1, [*variables, *bound * 2])}]")
        if self.random.random() < 0.8:
            cases.append(f"default_[{self.expression(kind, depth - 1, variables)}]")
        return f"match_[{self.expression('@', depth - 1, variables)}, {', '.join(cases)}]"

    def pattern(self, depth, variables):
        shapes = [
            "pair[{}, {}]",
            "type_list[{}, {}]",
            "list_of[{}, {}]",
            "tuple_[{}, *Ts]",
            "tuple_[*Ts, {}]",
            "list_of[{}, *Ts]",
        ]
        part = self.random.choice([*PATTERN_LEAVES, *shapes[: 6 * depth]])
        variables += [variable for variable in ("A", "B", "C", "*Ts") if variable in part]
        return part.format(*[self.pattern(depth - 1, variables) for _ in range(part.count("{}"))])

    def value(self, depth):
        shapes = ["pair[{}, {}]", "list_of[{}, {}]", "tuple_[{}, {}]", "tuple_[{}]", "type_list[{}, {}]"]
        shape = self.random.choice([*INTEGERS, "1", "True", *OTHERS[:3], *shapes[: 5 * depth]])
        return shape.format(*[self.value(depth - 1) for _ in range(shape.count("{}"))])

    def expression(self, kind, depth, variables):
        choose = self.random.choice
        if kind == "%":
            enclosing = [f"outer[{name}]" if "_" in name else name for name in variables]
            return self.expression(choose("#@"), depth, [*enclosing, "_1", "_1", choose(["_1", "_2"])])
        if depth <= 0 or self.random.random() < 0.2:
            constants = {"#": INTEGERS, "$": ["list_of[0, 1, True, 5]"], "@": INTEGERS + OTHERS}[kind]
            singles = [name for name in variables if name != "*Ts"]
            return choose(singles if singles and self.random.random() < 0.6 else constants)
        if self.random.random() < 0.25:
            return self.match(kind, depth, variables)
        shapes = {"#": INTEGER_SHAPES, "$": LIST_SHAPES, "@": ANY_SHAPES}[kind]
        if self.templates and self.random.random() < 0.25:
            shapes = [f"{name}[@, @]" for name in self.templates]
        elif "*Ts" in variables and self.random.random() < 0.3:
            shapes = ["tuple_[@, *Ts]", "plus[#, *Ts]", "and_[*Ts, #]", "apply[%, *Ts]", "list_of[*Ts]"]
        shape = choose(shapes)
        return "".join(self.expression(c, depth - 1, variables) if c in "#@$%" else c for c in shape)
