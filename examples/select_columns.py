"""A `select` whose rows have the columns that were asked for, and no others."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeVar, assert_type

from typelist import Constant, Eval, pick

Table = TypeVar("Table")
Column = TypeVar("Column")


@dataclass
class Song:
    title: str
    seconds: int
    lyrics: str | None


def select(
    database: sqlite3.Connection, table: type[Table], *columns: Constant[Column]
) -> list[Eval[pick[Table, Column]]]:
    """`Constant` keeps each name as a `Literal`, so `Column` is the union of the names."""
    if unknown := set(columns) - table.__annotations__.keys():  # only declared names reach the query
        raise ValueError(f"{table.__name__} has no columns {unknown}")
    rows = database.execute(f"SELECT {', '.join(map(str, columns))} FROM {table.__name__}")
    records: Any = [dict(zip(columns, row, strict=True)) for row in rows]
    return list(records)


def minutes(database: sqlite3.Connection) -> float:
    rows = select(database, Song, "title", "seconds")
    return sum(assert_type(row["seconds"], int) for row in rows) / 60


def misuse(database: sqlite3.Connection) -> None:
    print(select(database, Song, "title")[0]["seconds"])  # type: ignore  # it was not asked for
    select(database, Song, "artist")  # type: ignore  # no such column


if __name__ == "__main__":
    with closing(sqlite3.connect(":memory:")) as songs:
        songs.execute("CREATE TABLE Song (title, seconds, lyrics)")
        songs.executemany("INSERT INTO Song VALUES (?, ?, NULL)", [("Air", 200), ("Gigue", 160)])
        print(select(songs, Song, "title", "seconds"))
        print(minutes(songs), "minutes")
