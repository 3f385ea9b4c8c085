"""Fields by name.

A record can name its fields with an `Accessor` each. Below, `account.balance[A]` reads the field
`Balance` of the account `A`, and `with_field[A, account.balance, New]` copies `A` with that field changed.

Pay `N` into an account.

    paid[5, account[Literal['Ada'], 10]] -> account[Literal['Ada'], 15]
"""

from __future__ import annotations

from typelist import Accessor, Data, Template, TypeVar, plus, with_field
from typelist.variables import A, N

Owner = TypeVar("Owner")
Balance = TypeVar("Balance")


class account(Data[Owner, Balance]):
    class owner(Accessor[A]): ...

    class balance(Accessor[A]): ...


class paid(Template[N, A]):
    # Your answer:
    type: with_field[A, account.balance, plus[account.balance[A], N]]


HINT = "The new balance is plus[account.balance[A], N]."
CHECKS = """
    paid[0, account[Literal['Bob'], 3]] -> account[Literal['Bob'], 3]
    paid[-7, account[int, 2]] -> account[int, -5]
"""
