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
