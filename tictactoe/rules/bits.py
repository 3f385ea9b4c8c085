"""Sets as integers, with a bit for each member."""

from typelist import Template, bit_and, dec

from .variables import Set


class but_first(Template[Set]):
    """All but the lowest member. As a condition: whether there are several."""

    type: bit_and[Set, dec[Set]]
