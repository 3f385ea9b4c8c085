import re

import pytest

from . import oracle


def rolled_seed(folder):
    return int((folder.path / "generated/rand.inl").read_text())


def test_a_build_can_be_replayed(folder):
    folder.write(board="eeexoeeee", level=0)
    assert (
        folder.output("build") == oracle.move_output("eeexoeeee", 0, rolled_seed(folder)) == folder.output()
    )


def test_each_build_rolls_a_seed(folder):
    seeds = set()
    for _ in range(3):
        folder.output("build")
        seeds.add(rolled_seed(folder))
    assert len(seeds) > 1


def test_generated_modules_hold_the_result_and_run_alone(folder):
    folder.write(board="xeeeoeeex", level=1, rand=7)
    folder.output("build")
    folder.write(board="no longer read")
    del folder.environment["PYTHONPATH"]
    assert folder.python("generated/move.py").stdout == oracle.move_output("xeeeoeeex", 1, 7)
    assert folder.python("generated/selfplay.py").stdout == oracle.selfplay_output("xeeeoeeex", 1, 7)
    assert "tuple_[Literal[7], e, type_list_n[x, e, e," in (folder.path / "generated/move.py").read_text()


def test_the_players_files_are_never_overwritten(folder):
    folder.write(rand=5)
    (folder.path / "generated").mkdir()
    (folder.path / "generated/rand.inl").symlink_to("../rand.inl")
    (folder.path / "generated/move.py").write_text("mine")
    done = folder.run("build")
    assert done.returncode == 2
    assert "move.py: was not written by a build" in done.stderr
    assert (folder.path / "generated/move.py").read_text() == "mine"
    assert (folder.path / "rand.inl").read_text() == "5\n"


def test_the_move_is_printed_where_nothing_can_be_written(folder):
    (folder.path / "generated").write_text("in the way, even of root")
    done = folder.run("build")
    assert (done.returncode, done.stdout) == (0, oracle.picture("eeeexeeee"))
    assert "cannot be written" in done.stderr


def built_files(folder):
    return {path.name: path.read_bytes() for path in (folder.path / "generated").iterdir() if path.is_file()}


def seeds_in(files):
    """The seed that each file of a build holds, or names."""
    return {int(re.search(rb"(?:^|with seed )(\d+)", content)[1]) for content in files.values()}


def build_failing_at(folder, rename, failure):
    """Build in a process in which `failure` is executed in place of one of the renames."""
    script = f"""
import itertools, os, sys, tictactoe.__main__
count, replace = itertools.count(), os.replace
def failing(*paths):
    if next(count) == {rename}:
        {failure}
    replace(*paths)
os.replace = failing
sys.exit(tictactoe.__main__.main())
"""
    return folder.python("-c", script, "build")


RENAMES = range(5)  # two modules out, then the seed and two modules in


@pytest.mark.parametrize("rename", RENAMES)
@pytest.mark.parametrize(
    ("failure", "status"), [("raise OSError(28, 'full')", 0), ("raise KeyboardInterrupt", 130)]
)
def test_a_failed_build_leaves_the_last_one(folder, rename, failure, status):
    folder.write(level=0)
    move = folder.output("build")
    before = built_files(folder)
    done = build_failing_at(folder, rename, failure)
    assert (done.returncode, done.stdout) == (status, "" if status else move)
    assert built_files(folder) == before
    assert len(list((folder.path / "generated").iterdir())) == len(before)


def test_a_failed_first_build_leaves_nothing(folder):
    assert "cannot be written" in build_failing_at(folder, 2, "raise OSError(28, 'full')").stderr
    assert not list((folder.path / "generated").iterdir())


@pytest.mark.parametrize("rename", RENAMES)
def test_a_killed_build_leaves_no_files_that_disagree(folder, rename):
    folder.output("build")
    assert build_failing_at(folder, rename, "os._exit(9)").returncode == 9
    assert len(seeds_in(built_files(folder))) == 1
    folder.output("build")
    assert {path.name for path in (folder.path / "generated").iterdir()} == {
        "rand.inl",
        "move.py",
        "selfplay.py",
    }


def test_simultaneous_builds_leave_one_whole(folder):
    builds = [folder.start("-m", "tictactoe", "build") for _ in range(6)]
    assert [build.communicate()[1] for build in builds] == [""] * 6
    files = built_files(folder)
    assert (len(files), len(seeds_in(files))) == (3, 1)


def test_the_seed_that_is_kept_is_the_one_that_was_used(folder):
    folder.write(rand=7)
    folder.output("build")
    assert seeds_in(built_files(folder)) == {7}


@pytest.mark.parametrize("content", [b"", b"\r\n", b"# Compiled by", bytes(300), b"\x93\x01\xfe\x00\x8a"])
def test_a_damaged_module_is_rebuilt(folder, content):
    folder.output("build")
    for name in "move.py", "rand.inl":
        (folder.path / "generated" / name).write_bytes(content)
    assert folder.output("build") == folder.python("generated/move.py").stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_a_players_module_stops_the_whole_build(folder, encoding):
    folder.output("build")
    (folder.path / "generated/selfplay.py").write_text("# \u043c\u043e\u0439\n", encoding=encoding)
    before = built_files(folder)
    assert folder.run("build").returncode == 2
    assert built_files(folder) == before
