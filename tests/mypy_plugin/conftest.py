"""Projects for mypy to check. They start from one shared cache, since a cold run takes seconds."""

import shutil
from functools import cache

import pytest

from .project import Project


@pytest.fixture(scope="session")
def new_project(tmp_path_factory):
    @cache
    def seed_for(options):
        seed = Project(tmp_path_factory.mktemp("seed"), options)
        seed.write(main="import dataclasses, enum, typelist")
        assert seed.check() == []
        return seed

    def new(*options, **modules):
        """The options are given to each run of mypy. A cache serves only runs with the same ones."""
        project = Project(tmp_path_factory.mktemp("project"), options)
        shutil.copytree(seed_for(options).cache, project.cache)
        project.write(**modules)
        return project

    return new
