"""What version 0.1.0 stored still opens, in a process that has imported nothing."""

import pytest


@pytest.mark.parametrize("game", ["classic", "quarto", "gomoku"])
def test_a_pickle_finds_a_result_class_under_its_former_module(folder, game):
    script = (
        "import pickle\n"
        f"found = pickle.loads(b'ctictactoe.{game}.choosing\\nMove\\n.')\n"
        f"from tictactoe.{game} import Move\n"
        "print(found is Move)"
    )
    assert folder.python("-c", script).stdout == "True\n"


def test_a_generated_module_finds_its_printer_under_its_former_module(folder):
    folder.write(board="xxeooeeee")
    move = folder.output("build")
    module = folder.path / "generated" / "move.py"
    source = module.read_text(encoding="utf-8")
    assert "classic.render" in source
    module.write_text(source.replace("classic.render", "classic.showing"), encoding="utf-8")
    assert folder.python("generated/move.py").stdout == move
