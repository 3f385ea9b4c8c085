"""The command that has mypy confirm a build."""

import argparse

from ._options import Commands


def add_commands(commands: Commands) -> None:
    commands.add("verify", _verify, "have mypy confirm the results that the last build put in generated/")


def _verify(options: argparse.Namespace) -> None:
    from ..classic.checking import verify

    verify()
