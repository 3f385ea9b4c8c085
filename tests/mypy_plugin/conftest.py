"""Projects for mypy to check. They start from one shared cache, since a cold run takes seconds."""

import shutil

import pytest

from .project import Project


@pytest.fixture(scope="session", autouse=True)
def bytecode(tmp_path_factory):
    Project.bytecode = tmp_path_factory.mktemp("bytecode")


@pytest.fixture(scope="session")
def new_project(tmp_path_factory, bytecode):
    seed = Project(tmp_path_factory.mktemp("seed"))
    seed.write(main="import dataclasses, enum, typelist")
    assert seed.check() == []

    def new(**modules):
        project = Project(tmp_path_factory.mktemp("project"))
        shutil.copytree(seed.cache, project.cache)
        project.write(**modules)
        return project

    return new
