"""Which files sync reads and imports, what it reports, and that a file is written whole or not at all."""

import os
import sys
from pathlib import Path

import pytest

from typelist.tools import sync_command

ALIAS = "Patch = Eval[partial[User]]\n"


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_check_shows_the_difference_and_writes_nothing(cli, write):
    write(ALIAS + "print('hello')\n")
    before = files()
    done = cli("sync", "--check", ".")
    assert done.status == 1 and files() == before
    assert done.out.startswith("--- shop.py\n+++ shop.py\n@@") and done.err == "hello\n"
    assert {f"-{ALIAS}", f"+    {ALIAS}", "+        name: str\n"} <= set(done.out.splitlines(keepends=True))


def test_the_second_run_does_not_touch_the_file(cli, write):
    path = write(ALIAS)
    assert cli("sync", "shop.py", ".") == (0, "wrote shop.py\n", "")
    written = path.stat()
    assert cli("sync", "shop.py") == (0, "", "")
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)


def test_an_edit_to_another_module_makes_a_file_stale(cli, write):
    write("", "app/__init__.py", prelude="")
    models = write("", "app/models.py")
    api = write("from .models import User\n" + ALIAS, "app/api.py", prelude="from typelist import *\n")
    cli("sync", "app")
    models.write_text(models.read_text().replace("name: str", "name: bytes"))
    assert "-        name: str\n+        name: bytes\n" in cli("sync", "--check", "app").out
    assert cli("sync", "app").out == f"wrote {api}\n"
    assert "name: bytes" in api.read_text()


def test_folders_may_have_modules_of_the_same_name(cli, write):
    for folder, kind in ("one", "bytes"), ("two", "float"):
        write(f"Kind = {kind}", f"{folder}/kinds.py")
        write("from kinds import Kind\nKinds = Eval[list[Kind]]\n", f"{folder}/api.py")
    search_path = list(sys.path)
    assert cli("sync", ".").status == 0
    assert "= list[bytes]" in Path("one/api.py").read_text()
    assert "= list[float]" in Path("two/api.py").read_text()
    assert sys.path == search_path and "kinds" not in sys.modules


@pytest.mark.parametrize("name", ["types.py", "api.v2.py", "my-api.py", "pack/__init__.py"])
def test_any_file_name(cli, write, name):
    path = write("Users = Eval[list[User]]\n", name)
    assert cli("sync", name).status == 0
    assert "Users: TypeAlias = list[User]" in path.read_text()


def test_a_package_without_an_init_file(cli, write):
    write("", "app/models.py")
    api = write("from .models import User\n" + ALIAS, "app/api.py", prelude="from typelist import *\n")
    assert cli("sync", "app") == (0, f"wrote {api}\n", "")


def test_a_file_with_relative_imports_gets_relative_ones(cli, write):
    """Nothing shows that `company` is a namespace package, so `from app.kinds import` would be wrong."""
    write("", "company/app/__init__.py", prelude="")
    write("class Kind: ...", "company/app/kinds.py")
    write("from ..kinds import Kind\nclass Row(TypedDict):\n    kind: Kind", "company/app/v1/rows.py")
    api = write("from ..v1.rows import Row\nA = Eval[partial[Row]]\n", "company/app/v1/api.py")
    assert cli("sync", "company").status == 0
    assert "    from ..kinds import Kind\n" in api.read_text()


def test_a_module_may_change_the_working_folder(cli, write):
    write(ALIAS + "import os\nos.chdir('..')\n")
    assert cli("sync", ".") == (0, "wrote shop.py\n", "")


def test_only_a_file_that_computes_a_type_is_run(cli, write):
    write("def f(x: Eval[int]): ...\nraise SystemExit('ran')\n", "script.py")
    write("print 'old'\n", "old.py", prelude="")
    for folder in ".git", "env", "node_modules":
        write(ALIAS, f"{folder}/shop.py")
    Path("env/pyvenv.cfg").touch()
    assert cli("sync", ".") == (0, "", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Bad = Eval[pick[User, Literal['age']]]",
            "bad.py:12: cannot import it: pick: User has no field 'age'",
        ),
        ("raise SystemExit(3)", "bad.py:12: cannot import it: SystemExit: 3"),
        ("import missing", "bad.py:12: cannot import it: ModuleNotFoundError: No module named 'missing'"),
        ("def (", "bad.py:12: cannot parse it: invalid syntax"),
        ("TYPE_CHECKING = True", "bad.py: TYPE_CHECKING is true at run time"),
        ("F = Eval[lambda_[inc[_1]]]", "bad.py:12: cannot write F: lambda_[inc[_1]] is not a type"),
        (
            "Bad = Eval[partial[TypedDict('Row', {'cell': type('Local', (), {})})]]",
            "bad.py:12: cannot write Bad: field 'cell': no module has a name for 'Local'",
        ),
    ],
)
def test_a_file_that_fails_is_left_alone_and_the_others_are_written(cli, write, text, message):
    bad = write(f"{ALIAS}{text}\n", "bad.py")
    write(ALIAS, "good.py")
    before = bad.read_bytes()
    done = cli("sync", ".")
    assert (done.status, done.out, bad.read_bytes()) == (1, "wrote good.py\n", before)
    place, _, reason = message.rpartition(": ")
    assert done.err.startswith(f"error: {place.split(': ')[0]}") and reason in done.err


@pytest.mark.parametrize(
    ("path", "message"),
    [("nowhere", "there is no file or folder nowhere"), ("a.txt", "a.txt is not a .py file")],
)
def test_a_wrong_path_stops_it_before_any_file_is_written(cli, write, path, message):
    write(ALIAS)
    Path("a.txt").touch()
    assert cli("sync", "shop.py", path) == (2, "", f"error: {message}\n")


def test_a_full_disk_leaves_the_file_as_it_was(cli, write, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    write(ALIAS)
    before = files()
    monkeypatch.setattr(os, "fsync", fail)
    assert cli("sync", ".") == (1, "", "error: shop.py: No space left on device\n")
    assert files() == before


def test_an_edit_made_meanwhile_is_not_lost(cli, write):
    path = write(ALIAS + "with open(__file__, 'a') as file: file.write('# edited')\n")
    assert "edited while sync ran" in cli("sync", ".").err
    assert path.read_text().endswith("# edited")


def test_a_link_and_the_mode_are_kept(cli, write):
    path = write(ALIAS)
    path.chmod(0o750)
    Path("link.py").symlink_to(path)
    assert cli("sync", "link.py").status == 0
    assert Path("link.py").is_symlink() and path.stat().st_mode & 0o777 == 0o750
    assert "class Patch" in path.read_text()


def test_without_libcst_it_names_the_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "libcst", None)
    done = cli("sync", ".")
    assert done.status == 1 and 'pip install ".[sync]"' in done.err


def test_the_owner_is_kept(cli, write):
    path = write(ALIAS)
    owner = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getgroups()[-1])
    os.chown(path, *owner)
    assert cli("sync", ".").status == 0
    assert (path.stat().st_uid, path.stat().st_gid) == owner


@pytest.mark.parametrize("joint", ["\n", " +\n"])
def test_a_long_expression(synced, joint):
    text = "TEXT = (\n" + joint.join(['"line"'] * 400) + ")\n"
    assert synced(ALIAS + text).endswith(text)


def test_a_fault_of_syncs_own_stops_only_that_file(cli, write, monkeypatch):
    def fail_once(*arguments):
        monkeypatch.setattr(sync_command, "Outline", outline)
        raise RecursionError("too deep")

    outline = sync_command.Outline
    monkeypatch.setattr(sync_command, "Outline", fail_once)
    write(ALIAS, "a.py")
    write(ALIAS, "b.py")
    assert cli("sync", ".") == (
        1,
        "wrote b.py\n",
        "error: a.py: sync cannot handle it: RecursionError: too deep\n",
    )
