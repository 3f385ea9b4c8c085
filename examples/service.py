"""A FastAPI service on SQLite, whose create, update and public models all derive from one SQLModel table.

Add a column to `User`, and it is in each model and in the OpenAPI schema. To serve it: `uvicorn service:app`.
"""

from collections.abc import AsyncGenerator, Iterator
from contextlib import asynccontextmanager
from os import environ
from typing import TYPE_CHECKING, Annotated, Literal

from fastapi import Depends, FastAPI, HTTPException
from pydantic import BaseModel, field_validator
from sqlalchemy.orm import registry
from sqlmodel import Field, Session, SQLModel, create_engine

from typelist import WithFields, omit, partial, required


class Table(SQLModel, registry=registry()):
    """The base of this service's tables."""


class User(Table, table=True):
    id: int = Field(default=None, primary_key=True)
    name: str = Field(min_length=1)
    age: int | None = Field(default=None, ge=0)
    invitation: str = Field(exclude=True)

    @field_validator("name")
    @classmethod
    def capitalised(cls, name: str) -> str:
        return name[0].upper() + name[1:]


class NewUser(WithFields[omit[User, Literal["id"]]], BaseModel, extra="forbid"):
    """The database chooses the id."""

    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        name: str
        age: int | None = None
        invitation: str
        # typelist sync: end


class UserPatch(WithFields[partial[omit[User, Literal["id", "invitation"]]]], BaseModel, extra="forbid"):
    """Any field may be left out. One that is given keeps its constraints and its validator."""

    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        name: str | None = None
        age: int | None = None
        # typelist sync: end


class PublicUser(WithFields[required[omit[User, Literal["invitation"]], Literal["id"]]], BaseModel):
    """What anyone may see."""

    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        id: int
        name: str
        age: int | None = None
        # typelist sync: end


engine = create_engine(f"sqlite:///{environ.get('USERS_DB', 'users.db')}")


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncGenerator[None]:
    Table.metadata.create_all(engine)
    yield
    engine.dispose()


def open_session() -> Iterator[Session]:
    with Session(engine, expire_on_commit=False) as session:
        yield session


app = FastAPI(lifespan=lifespan)


@app.post("/users", status_code=201)
def create(new: NewUser, session: Annotated[Session, Depends(open_session)]) -> PublicUser:
    user = User.model_validate(new)
    session.add(user)
    session.commit()
    return PublicUser.model_validate(user)


@app.patch("/users/{id}")
def update(id: int, patch: UserPatch, session: Annotated[Session, Depends(open_session)]) -> PublicUser:
    user = session.get(User, id)
    if user is None:
        raise HTTPException(404, "no such user")
    user.sqlmodel_update(patch)  # a key that was left out keeps its stored value
    session.commit()
    return PublicUser.model_validate(user)


def misuse(public: PublicUser) -> None:
    print(public.invitation)  # type: ignore  # it is not public
    NewUser(name="Ada")  # type: ignore  # the invitation is missing
    UserPatch(age=[36])  # type: ignore  # not a number


if __name__ == "__main__":
    schemas = app.openapi()["components"]["schemas"]
    for name in "NewUser", "UserPatch", "PublicUser":
        print(
            name, "has", list(schemas[name]["properties"]), "and requires", schemas[name].get("required", [])
        )
