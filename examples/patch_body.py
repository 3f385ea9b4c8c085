"""The body of a PATCH request, derived from the schema. pydantic validates it, and its use is checked."""

from typing import TYPE_CHECKING, Annotated, Literal, assert_type

from pydantic import BaseModel, Field, ValidationError
from typing_extensions import TypedDict

from typelist import Eval, omit, partial


class User(TypedDict):
    id: int
    name: str
    age: Annotated[int, Field(ge=0)]


#: Any of a user's fields but the id. A field that is added to `User` appears here too.
if TYPE_CHECKING:  # typelist sync: begin (do not edit)

    class UserPatch(TypedDict, total=False):
        name: str
        age: int

else:  # typelist sync: end
    UserPatch = Eval[partial[omit[User, Literal["id"]]]]


class Request(BaseModel, extra="forbid"):
    changes: UserPatch


def patched(user: User, body: str) -> User:
    changes = Request.model_validate_json(body).changes
    assert_type(changes.get("age"), int | None)
    return {**user, **changes}


def misuse(changes: UserPatch) -> None:
    changes["id"] = 2  # type: ignore  # no such key


if __name__ == "__main__":
    ada = User(id=1, name="Ada", age=36)
    for changes in '{"age": 37}', '{"age": -1}', '{"id": 2}':
        try:
            print(changes, "->", patched(ada, f'{{"changes": {changes}}}'))
        except ValidationError as error:
            print(changes, "->", error.errors()[0]["msg"])
