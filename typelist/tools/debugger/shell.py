"""The debugger's commands. The docstring of each is its help."""

from __future__ import annotations

import builtins
import sys
from cmd import Cmd
from collections.abc import Iterable, Iterator
from inspect import cleandoc
from itertools import count, islice, takewhile
from typing import Any

from rich.text import Text

from ...core.display import shortened
from ...core.errors import LimitError
from ...core.terms import Value
from ..mistakes import Mistake, describe, report, unknown
from ..trace_steps import Call
from ..tracing import terminal
from . import views
from .breakpoints import Breakpoint
from .cursor import Cursor
from .inspecting import names_in, value_in
from .movements import ON_ERROR, Movement, Settings
from .paused_calls import Entry, Failure, PausedCall

MOVEMENTS = ("step", "next", "return", "continue")
KNOWN_BY_INITIAL = (*MOVEMENTS, "where", "up", "down", "list", "args", "break", "help", "quit")
SHORT_FORMS = {word[0]: word for word in KNOWN_BY_INITIAL}
SHORT_FORMS |= {
    short: f"reverse {word}" for word in MOVEMENTS for short in (f"r{word[0]}", f"reverse-{word}")
}
SHORT_FORMS |= {"cont": "continue", "bt": "where", "ll": "list", "pp": "p", "cl": "clear", "exit": "quit"}
FRAMES_LISTED = 20


class Shell(Cmd):
    prompt = "(debug) "

    def __init__(self, term: Value, names: dict[str, Any], internals: bool = False) -> None:
        super().__init__()
        self.cursor = Cursor(term)
        self.names = names
        self.settings = Settings(internals)
        self.numbers = count(1)  # of breakpoints
        self.selected = 0  # the depth of the frame that `list`, `p` and `next` are about
        self.last_shown: Call | None = None
        self.has_told_of_internals = False
        # A terminal or a notebook shows what was typed. Nothing shows what was piped in.
        self.is_piped = not sys.stdin.isatty() and not hasattr(builtins, "get_ipython")

    def run(self, first_command: str = "step") -> None:
        if not self.is_piped:
            print("Enter `help` for the commands, and `quit` to leave.")
        self.onecmd(first_command)
        while True:
            try:
                return self.cmdloop()
            except KeyboardInterrupt:
                if self.is_piped:
                    raise
                print()
            except UnicodeDecodeError as error:
                report(f"the input is not {error.encoding} text")

    # Moving

    def do_step(self, times: str) -> None:
        """s, step [N]          go to the next step, into a call"""
        self._move("step", times)

    def do_next(self, times: str) -> None:
        """n, next [N]          go to the next step of this frame, over a call"""
        self._move("next", times)

    def do_return(self, times: str) -> None:
        """r, return [N]        go to the end of this frame; from there, to the end of its caller's"""
        self._move("return", times)

    def do_continue(self, times: str) -> None:
        """c, continue [N]      go to the next breakpoint or error, or to the end"""
        self._move("continue", times)

    def do_reverse(self, rest: str) -> None:
        """reverse MOVEMENT     do one of those four backwards; also rs, rn, rr and rc"""
        word, _, times = rest.partition(" ")
        word = SHORT_FORMS.get(word, word)
        if word not in MOVEMENTS:
            raise Mistake("expected reverse step, reverse next, reverse return or reverse continue")
        self._move(word, times.strip(), is_reverse=True)

    def _move(self, word: str, times: str, is_reverse: bool = False) -> None:
        cursor, start = self.cursor, self.cursor.step(self.cursor.depth)
        try:
            movement = self._walk(word, _number(times), is_reverse)
        except (LimitError, KeyboardInterrupt) as error:
            if self.is_piped and isinstance(error, KeyboardInterrupt):
                raise
            report(describe(error, "", ()) if isinstance(error, LimitError) else "interrupted")
            self._select_innermost()
            return self._show_stop()
        steps, index = cursor.frame(cursor.depth).steps, cursor.path[-1]
        if steps[index] is start:
            print("this is the start" if is_reverse else "this is the end; `reverse step` goes back")
            return
        if isinstance(start, Call) and index and steps[index - 1] is start:  # it went past just that call
            _print(() if isinstance(steps[index], Failure) else views.result(start))
            if word == "step" and not times and start.function is not None and not self.has_told_of_internals:
                print("(that body is the library's; after `internals`, `step` goes into it)")
                self.has_told_of_internals = True
        if movement.hit is not None:
            print(self._breakpoint(movement.hit))
        self._show_stop()

    def _walk(self, word: str, times: int, is_reverse: bool) -> Movement:
        while True:
            movement = Movement(word, self.selected, self.settings)
            has_stopped = self.cursor.walk(movement, is_reverse)
            self._select_innermost()
            times -= 1
            if not has_stopped or not times or isinstance(self.cursor.step(self.cursor.depth), Failure):
                return movement

    def _select_innermost(self) -> None:
        self.selected = next(self._frames()).depth

    def _show_stop(self) -> None:
        """The whole frame when it is entered or has failed, and otherwise only what is new."""
        (call, index), step = self._here(), self.cursor.step(self.cursor.depth)
        is_new = call is not self.last_shown
        if self.selected and (isinstance(step, Entry) or (is_new and isinstance(step, Failure))):
            return self._show_frame(has_docstring=False)
        _print([views.heading(call)] * (is_new and self.selected > 0))
        _print(views.source(call, index, is_whole=not self.selected and isinstance(step, Entry)))
        self._show_event()

    def _show_frame(self, has_docstring: bool) -> None:
        call, index = self._here()
        _print([views.heading(call), *views.source(call, index, is_whole=True, has_docstring=has_docstring)])
        _print([*views.variables(call, index, has_pending=has_docstring), *views.cases(call)])
        self._show_event()

    def _show_event(self) -> None:
        cursor = self.cursor
        depth = cursor.depth if self.selected == next(self._frames()).depth else self.selected
        shown, outermost, call = (cursor.frame(at).current for at in (self.selected, min(depth, 1), depth))
        _print(views.event(cursor.step(depth), call, shown, outermost))
        self.last_shown = shown

    # Looking

    def do_where(self, number: str) -> None:
        """w, where [N]         list the innermost N frames, by default 20"""
        frames = list(islice(self._frames(), _number(number, FRAMES_LISTED)))
        if frames[-1].depth:
            outer = frames[-1].depth if self.settings.internals else frames[-1].level
            _print([views.heading(self.cursor.frame(0).current, "  ")])
            _print([Text(f"  ... {outer - 1:,} more")] * (outer > 1))
        _print(views.heading(it.current, "> " if it.depth == self.selected else "  ") for it in frames[::-1])

    def do_up(self, levels: str) -> None:
        """u, up [N]            select the caller's frame"""
        if not self.selected:
            raise Mistake("this is the outermost frame")
        for frame in islice(self.cursor.callers(self.selected, self.settings.internals), _number(levels) + 1):
            self.selected = frame.depth
        self._show_frame(has_docstring=False)

    def do_down(self, levels: str) -> None:
        """d, down [N]          select the frame below"""
        below = [frame.depth for frame in takewhile(lambda it: it.depth > self.selected, self._frames())]
        if not below:
            raise Mistake("this is the innermost frame")
        self.selected = below[-_number(levels) :][0]
        self._show_frame(has_docstring=False)

    def do_list(self, rest: str) -> None:
        """l, list              show the frame: its source, its variables, and why its case was chosen"""
        _expect_nothing(rest)
        self._show_frame(has_docstring=True)

    def do_args(self, rest: str) -> None:
        """a, args              show the frame's parameters and locals"""
        _expect_nothing(rest)
        _print(list(views.variables(*self._here(), has_pending=True)) or [Text("none")])

    def do_p(self, text: str) -> None:
        """p EXPR               evaluate an expression, which may use the frame's names"""
        value = value_in(*self._here(), text, self.names, {})
        print(shortened(value))
        _print(views.picture(value))

    def _here(self) -> tuple[Call, int]:
        """The call of the selected frame, and the index of its current step."""
        return self.cursor.frame(self.selected).current, self.cursor.path[self.selected]

    def _frames(self) -> Iterator[PausedCall]:
        return self.cursor.callers(self.cursor.depth, self.settings.internals)

    def _names(self) -> dict[str, Any]:
        return names_in(self._here()[0], self.names)

    # Settings

    def do_break(self, text: str) -> None:
        """b, break PATTERN     stop at calls such as do_move[4, _]; alone, list the breakpoints
        break FILE:LINE      stop at a line, such as bf.py:25
        break ... if EXPR    stop only where a condition holds, as in break step if less[Cell, 0]
        break on error       stop also at the errors that is_valid catches"""
        breakpoints = self.settings.breakpoints
        if not text:
            print("\n".join(map(self._breakpoint, breakpoints)) or "no breakpoints")
            return
        is_error = text.strip("\"'").split() in (["on", "error"], ["error"])
        new = ON_ERROR if is_error else Breakpoint(text, self._names())
        breakpoints[number := next(self.numbers)] = new
        print(self._breakpoint(number))
        is_private = new and any(getattr(target, "is_internal", False) for target in new.targets)
        if is_private and not self.settings.internals:
            print("it is private to the library, so it may be seen only after `internals`")

    def do_clear(self, number: str) -> None:
        """clear [N]            remove breakpoint N, or all of them"""
        if not number:
            self.settings.breakpoints.clear()
        elif self.settings.breakpoints.pop(_number(number), False) is False:
            raise Mistake(f"there is no breakpoint {number}; `break` lists them")
        print(f"cleared {f'breakpoint {number}' if number else 'all breakpoints'}")

    def do_internals(self, setting: str) -> None:
        """internals [on|off]   show what the library's operations do inside"""
        if setting not in ("", "on", "off"):
            raise Mistake(f"expected on or off, got {setting!r}")
        self.settings.internals = setting != "off"
        self._select_innermost()
        print(f"internals are {'shown; `internals off` hides them' if setting != 'off' else 'hidden'}")

    def _breakpoint(self, number: int) -> str:
        return f"breakpoint {number}: {self.settings.breakpoints[number] or 'on error'}"

    # The command loop

    def do_help(self, word: str) -> None:
        """h, help [COMMAND]    show this; an empty line repeats the last movement"""
        command = SHORT_FORMS.get(word, word).partition(" ")[0]
        if word and command not in COMMANDS:
            raise Mistake(unknown(word, COMMANDS, "command"))
        for name in [command] if word else COMMANDS:
            print(cleandoc(getattr(self, f"do_{name}").__doc__))

    def do_quit(self, rest: str) -> bool:
        """q, quit              leave; so does Ctrl-D"""
        return True

    def precmd(self, line: str) -> str:
        is_end = line == "EOF"  # as `Cmd` spells the end of the input
        if self.is_piped or is_end:
            print("" if is_end else line)
        word, _, rest = line.strip().partition(" ")
        return "quit" if is_end else f"{SHORT_FORMS.get(word, word)} {rest}"

    def onecmd(self, line: str) -> bool:
        try:
            return super().onecmd(line)
        except BrokenPipeError:
            raise
        except Exception as error:
            report(describe(error, line, self.names))
            return False

    def emptyline(self) -> bool:
        is_movement = self.lastcmd.startswith((*MOVEMENTS, "reverse"))
        return is_movement and not self.is_piped and self.onecmd(self.lastcmd)

    def default(self, line: str) -> None:
        if not line.startswith("#"):
            word = line.split()[0]
            raise Mistake(f"{unknown(word, COMMANDS, 'command')} (`help` lists them; `p EXPR` evaluates)")

    def completedefault(self, text: str, *context: Any) -> list[str]:
        return [name for name in self._names() if name.startswith(text) and not name.startswith("__")]


COMMANDS = [name.removeprefix("do_") for name in vars(Shell) if name.startswith("do_")]


def _print(lines: Iterable[Text]) -> None:
    if lines := list(lines):
        terminal.show(Text("\n").join(lines))


def _number(text: str, default: int = 1) -> int:
    if text and not (text.isascii() and text.isdecimal() and 0 < float(text) < sys.maxsize):
        raise Mistake(f"expected a whole number from 1 up, got {text!r}")
    return int(text or default)


def _expect_nothing(text: str) -> None:
    if text:
        raise Mistake(f"this command takes no argument, got {text!r}")
