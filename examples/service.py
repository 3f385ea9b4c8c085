"""A FastAPI service whose create, update and public models all derive from one class.

Add a field to `User`, and it is in each model and in the OpenAPI schema. To serve it: `uvicorn service:app`.
"""

from itertools import count
from typing import TYPE_CHECKING, Literal

from fastapi import FastAPI, HTTPException
from pydantic import BaseModel, Field, field_validator

from typelist import WithFields, omit, partial


class User(BaseModel):
    id: int
    name: str = Field(min_length=1)
    age: int | None = Field(default=None, ge=0)
    invitation: str


class NewUser(WithFields[omit[User, Literal["id"]]], BaseModel, extra="forbid"):
    """The service chooses the id."""

    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        name: str
        age: int | None = None
        invitation: str
        # typelist sync: end

    @field_validator("invitation")
    @classmethod
    def without_dashes(cls, code: str) -> str:
        return code.replace("-", "")


class UserPatch(WithFields[partial[omit[User, Literal["id", "invitation"]]]], BaseModel, extra="forbid"):
    """Any field may be left out. One that is given keeps its constraints."""

    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        name: str | None = None
        age: int | None = None
        # typelist sync: end


class PublicUser(WithFields[omit[User, Literal["invitation"]]], BaseModel):
    """What anyone may see."""

    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        id: int
        name: str
        age: int | None = None
        # typelist sync: end


app = FastAPI()
users: dict[int, User] = {}
ids = count(1)


@app.post("/users", status_code=201)
def create(new: NewUser) -> PublicUser:
    user = User(id=next(ids), name=new.name, age=new.age, invitation=new.invitation)
    users[user.id] = user
    return PublicUser.model_validate(user, from_attributes=True)


@app.patch("/users/{id}")
def update(id: int, patch: UserPatch) -> PublicUser:
    if id not in users:
        raise HTTPException(404, "no such user")
    users[id] = users[id].model_copy(update=patch.model_dump(exclude_unset=True))
    return PublicUser.model_validate(users[id], from_attributes=True)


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
