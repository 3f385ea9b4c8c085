"""A `query` whose rows have a type that mypy computes from the text of the SQL.

It reads `SELECT columns FROM table`, with keywords in capitals and single spaces. A column is `name`,
`name AS alias` or `*`. A `WHERE`, `ORDER BY` or `LIMIT` may follow, since none of them changes the columns.
"""

from __future__ import annotations

import sqlite3
from typing import Any, Literal, TypedDict, TypeVar, assert_type

from typelist import (
    Constant,
    Eval,
    Template,
    Where,
    _,
    _1,
    as_typed_dict,
    case_,
    default_,
    fail,
    fields,
    flat_map,
    list_of,
    map_at,
    match_,
    pair,
    str_concat,
    str_split,
    str_strip,
    value_at,
)
from typelist.variables import A, C, N, S, T

Sql = TypeVar("Sql")


class User(TypedDict):
    id: int
    name: str
    email: str | None


class Post(TypedDict):
    author: int
    title: str


class tables(list_of[pair[Literal["users"], User], pair[Literal["posts"], Post]]): ...


class row(Template[S], Where[C, T]):
    """The TypedDict of a row that the statement S gives."""

    type: match_[
        S,
        case_[
            str_concat[Literal["SELECT "], C, Literal[" FROM "], T],
            as_typed_dict[flat_map[str_split[Literal[","], C], column[str_strip[_1], table[T]]]],
        ],
        default_[fail[Literal["expected SELECT columns FROM table, got "], S]],
    ]


class table(Template[S], Where[N]):
    """The record for the text after FROM."""

    type: match_[
        S,
        case_[str_concat[N, Literal[" WHERE ", " ORDER BY ", " LIMIT "], _], map_at[N, tables]],
        default_[map_at[S, tables]],
    ]


class column(Template[S, T], Where[N, A]):
    """The fields that the text S selects from the record T."""

    type: match_[
        S,
        case_[Literal["*"], fields[T]],
        case_[str_concat[N, Literal[" AS "], A], list_of[pair[A, value_at[N, T]]]],
        default_[list_of[pair[S, value_at[S, T]]]],
    ]


database = sqlite3.connect(":memory:")
database.row_factory = sqlite3.Row
database.executescript("""
    CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT);
    CREATE TABLE posts (author INTEGER NOT NULL, title TEXT NOT NULL);
    INSERT INTO users VALUES (1, 'Ada', 'ada@example.org'), (2, 'Grace', NULL);
    INSERT INTO posts VALUES (1, 'Notes'), (2, 'Compilers');
""")


def query(sql: Constant[Sql], *values: object) -> list[Eval[row[Sql]]]:
    """`Constant` keeps the text as a `Literal`. The values fill its `?` marks."""
    rows: Any = [dict(found) for found in database.execute(str(sql), values)]
    return list(rows)


def misuse() -> None:
    print(query("SELECT id, name AS who FROM users")[0]["name"])  # type: ignore  # it is "who" now
    query("SELECT age FROM users")  # type: ignore  # no such column
    query("SELECT id FROM people")  # type: ignore  # no such table
    query("DELETE FROM users")  # type: ignore  # it gives no rows


if __name__ == "__main__":
    for user in query("SELECT id, name AS who FROM users"):
        print(assert_type(user["id"], int), assert_type(user["who"], str))
    for post in query("SELECT * FROM posts WHERE author = ?", 2):
        print(assert_type(post["title"], str))
    database.close()
