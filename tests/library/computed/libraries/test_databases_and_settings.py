"""SQLModel, SQLAlchemy and pydantic-settings themselves."""

from typing import Literal

import msgspec
import pytest
import sqlalchemy
from pydantic import BaseModel, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy.orm import DeclarativeBase, Mapped, declared_attr, mapped_column, registry, validates
from sqlmodel import Field, Relationship, Session, SQLModel, create_engine, select

from typelist import TemplateError, WithFields, fields, fields_only, omit, partial, pick, to_python


class Table(SQLModel, registry=registry()): ...


class Keeper(Table, table=True):
    id: int | None = Field(default=None, primary_key=True)
    name: str = Field(min_length=1, max_length=5, index=True, unique=True)
    password_hash: str = Field(exclude=True)
    motto: str = Field(default="", sa_column=sqlalchemy.Column(sqlalchemy.Text))
    hives: list["Hive"] = Relationship(back_populates="keeper")

    @field_validator("name")
    @classmethod
    def capitalised(cls, name):
        return name.capitalize()


class Hive(Table, table=True):
    id: int | None = Field(default=None, primary_key=True)
    keeper_id: int | None = Field(default=None, foreign_key="keeper.id")
    keeper: Keeper | None = Relationship(back_populates="hives")


@pytest.mark.parametrize("base", [SQLModel, BaseModel])
def test_a_table_is_a_pydantic_model(base):
    class New(WithFields[omit[Keeper, Literal["id"]]], base): ...

    assert list(New.model_fields) == ["name", "password_hash", "motto"]
    assert New(name="ada", password_hash="secret").model_dump() == {"name": "Ada", "motto": ""}
    assert "table" not in New.model_config and New.model_fields["name"].unique is True
    with pytest.raises(ValidationError, match="at most 5"):
        New(name="far too long", password_hash="")


def test_what_sqlalchemy_validates_in_a_table_is_refused():
    class Key(Table, table=True):
        secret: str = Field(primary_key=True)

        @validates("secret")
        def hashed(self, key, value):
            return "#"

    with pytest.raises(TemplateError, match="@validates hashed of 'secret'"):

        class New(WithFields[Key], SQLModel): ...


def test_a_relationship_is_not_served():
    class View(WithFields[Hive], SQLModel): ...

    row = Hive(id=1, keeper_id=2, keeper=Keeper(id=2, name="a", password_hash="secret"))
    assert View.model_validate(row).model_dump() == {"id": 1, "keeper_id": 2}


def test_a_patch_changes_only_what_it_names():
    class Patch(WithFields[partial[omit[Keeper, Literal["id"]]]], SQLModel): ...

    row = Keeper(id=1, name="Ada", password_hash="secret", motto="Onward")
    row.sqlmodel_update(Patch.model_validate({"name": "grace"}).model_dump())
    assert (row.name, row.motto, row.password_hash) == ("Grace", "Onward", "secret")


@pytest.mark.parametrize("base", [SQLModel, BaseModel])
def test_so_does_one_that_is_passed_whole(base):
    class Patch(WithFields[partial[omit[Keeper, Literal["id"]]]], base):
        model_config = {"extra": "allow"}

    class Signed(WithFields[pick[Hive, []]], Patch): ...

    for kind in Patch, Signed:
        row = Keeper(id=1, name="Ada", password_hash="secret", motto="Onward")
        row.sqlmodel_update(kind.model_validate({"password_hash": "new", "id": 2}), update={"motto": "Back"})
        assert (row.id, row.name, row.motto, row.password_hash) == (1, "Ada", "Back", "new")


def test_nor_is_an_extra_stored_and_other_models_are_copied_whole():
    class Patch(WithFields[partial[pick[Keeper, Literal["name"]]]], BaseModel, extra="allow"): ...

    class Plain(BaseModel):
        motto: str = "By default"

    row = Keeper(id=1, name="Ada", password_hash="secret")
    assert row.sqlmodel_update(Patch(id=2)).sqlmodel_update(Plain()).model_dump() == {
        "id": 1,
        "name": "Ada",
        "motto": "By default",
    }


def test_a_patch_from_before_sqlmodel_was_imported_is_refused(monkeypatch):
    class Patch(WithFields[partial[pick[Keeper, Literal["name"]]]], BaseModel): ...

    monkeypatch.setattr(SQLModel, "sqlmodel_update", SQLModel.sqlmodel_update.__wrapped__)
    row = Keeper(id=1, name="Ada", password_hash="secret")
    with pytest.raises(TemplateError, match="would erase 'name'"):
        row.sqlmodel_update(Patch())
    assert row.name == "Ada"


@pytest.mark.parametrize("update", [None, {"id": 1}])
def test_a_row_made_from_a_patch_has_its_own_defaults(update):
    class Patch(WithFields[partial[Keeper]], SQLModel): ...

    row = Keeper.model_validate(Patch(name="Ada", password_hash="secret"), update=update)
    assert (row.name, row.motto) == ("Ada", "")


def test_a_table_may_be_derived():
    class Archive(WithFields[pick[Keeper, Literal["id", "name"]]], Table, table=True): ...

    engine = create_engine("sqlite://")
    Archive.__table__.create(engine)
    with Session(engine) as session:
        session.add(Archive.model_validate({"name": "ada"}))
        assert session.exec(select(Archive)).one().model_dump() == {"id": 1, "name": "Ada"}
    engine.dispose()
    assert Archive.__table__.c.name.unique and Archive.__table__.c.id.primary_key


def test_no_key_of_a_table_can_be_left_out():
    with pytest.raises(TemplateError, match="no key of it can be left out"):

        class Sparse(WithFields[partial[Hive]], Table, table=True): ...


def test_what_describes_a_column_is_no_guard():
    class Key(WithFields[Hive], msgspec.Struct): ...

    assert msgspec.to_builtins(Key(1)) == {"id": 1, "keeper_id": None}


class Base(DeclarativeBase): ...


class Owned:
    @declared_attr
    def owner_id(cls) -> Mapped[int]:
        return mapped_column()


class Shed(Owned, Base):
    __tablename__ = "shed"
    id: Mapped[int] = mapped_column(primary_key=True)
    label = sqlalchemy.Column(sqlalchemy.String)
    slug: Mapped[str] = mapped_column(default=lambda context: context.get_current_parameters()["label"])

    @validates("label")
    def trimmed(self, key, label):
        return label.strip()


def test_sqlalchemy_has_each_column_as_a_field():
    assert dict(to_python(fields[Shed])) == {"id": int, "owner_id": int, "label": str | None, "slug": str}


def test_sqlalchemy_validators_are_refused():
    with pytest.raises(TemplateError, match="@validates trimmed of 'label'"):

        class New(WithFields[Shed], BaseModel): ...

    class View(WithFields[fields_only[Shed]], BaseModel): ...

    assert View.model_fields["slug"].is_required()


def test_so_is_a_constructor_but_a_repr_is_followed():
    class Locker(Base):
        __tablename__ = "locker"
        id: Mapped[int] = mapped_column(primary_key=True)
        code: Mapped[str]

        def __repr__(self):
            return f"<Locker {self.id}>"

    class Hashing(Locker):
        def __init__(self, code):
            self.code = "#"

    class View(WithFields[Locker], BaseModel): ...

    assert repr(View(id=1, code="secret")) == "View(id=1)"
    with pytest.raises(TemplateError, match="the hook __init__"):

        class New(WithFields[Hashing], BaseModel): ...


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SHOP_", env_nested_delimiter="__")
    port: int = Field(default=80, gt=0)
    token: str = ""


def test_settings_read_the_same_variables(monkeypatch):
    class Web(WithFields[pick[Settings, Literal["port"]]], BaseSettings): ...

    class Given(WithFields[partial[Settings]], BaseSettings): ...

    monkeypatch.setenv("SHOP_PORT", "8080")
    monkeypatch.setenv("TOKEN", "of another program")
    assert Web().model_dump() == Given().model_dump() == {"port": 8080}
    assert Given(_env_prefix="OTHER_").model_dump() == {}
    monkeypatch.setenv("SHOP_PORT", "0")
    with pytest.raises(ValidationError):
        Web()


def test_an_omitted_setting_is_no_extra(tmp_path):
    class Open(Settings, extra="allow"): ...

    class Web(WithFields[omit[Open, Literal["token"]]], BaseSettings): ...

    (tmp_path / "env").write_text("SHOP_PORT=1\nSHOP_TOKEN=secret\n")
    assert Web(_env_file=tmp_path / "env").model_dump() == {"port": 1}


def test_custom_sources_are_refused():
    class Vaulted(Settings):
        @classmethod
        def settings_customise_sources(cls, settings_cls, init_settings, **others):
            return (init_settings,)

    with pytest.raises(TemplateError, match="the hook settings_customise_sources"):

        class Web(WithFields[Vaulted], BaseSettings): ...
