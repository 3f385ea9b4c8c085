"""The debugger's commands."""

import builtins
import re
import sys
from cmd import Cmd
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Any

from rich.text import Text

from ...core.display import shortened
from ...core.errors import LimitError
from ...core.terms import Value
from ..describing.frames import title
from ..mistakes import Mistake, describe, report, unknown
from ..trace_steps import Call
from ..tracing import terminal
from . import views
from .breakpoints import Breakpoint
from .cursor import Cursor
from .inspecting import names_in, value_in
from .movements import Movement
from .paused_calls import Entry, Failure, PausedCall

HELP = """\
step [N]             s   go to the next step, into a call
next [N]             n   go to the next step of this frame, over a call
return [N]           r   go to the end of this frame; from there, to the end of its caller's
continue [N]         c   go to the next breakpoint or error, or to the end
reverse MOVEMENT         do one of those four backwards; also rs, rn, rr and rc
where [N]            w   list the innermost N frames, by default 20
up [N]               u   select the caller's frame
down [N]             d   select the frame below
list                 l   show the frame: its source, its variables, and why its case was chosen
args                 a   show the frame's parameters and locals
uncut                    print the frame's call, and the one that it is about to make, with nothing left out
print EXPR           p   evaluate an expression, which may use the frame's names
break PATTERN        b   stop at calls such as do_move[4, _]; alone, list the breakpoints
break [FILE:]LINE        stop at a line, such as bf.py:25; with no file, in this frame's
break ... if EXPR        stop only where a condition holds, as in break step if less[Cell, 0]
break on error           stop also at the errors that is_valid catches
clear [N]                remove breakpoint N, or all of them
internals [on|off]       show what the library's operations do inside
help [COMMAND]       h   show this; an empty line repeats the last movement
quit                 q   leave; so does Ctrl-D"""
COMMANDS = {line.split()[0] for line in HELP.splitlines()}
MOVEMENTS = ("step", "next", "return", "continue")
#: The initials in `HELP`, the reverse movements, and the words of gdb and pdb.
SYNONYMS = {initial: word for word, initial in re.findall(r"^(\w+).* (\w)   ", HELP, re.MULTILINE)}
SYNONYMS |= {short: f"reverse {word}" for word in MOVEMENTS for short in (f"r{word[0]}", f"reverse-{word}")}
SYNONYMS |= {"finish": "return", "reverse-finish": "reverse return", "cont": "continue", "exit": "quit"}
SYNONYMS |= {
    "bt": "where",
    "backtrace": "where",
    "ll": "list",
    "pp": "print",
    "cl": "clear",
    "delete": "clear",
}
FRAMES_LISTED = 20


class Shell(Cmd):
    prompt = "(debug) "

    def __init__(self, term: Value, names: dict[str, Any], internals: bool = False) -> None:
        super().__init__()
        self.cursor, self.names, self.internals = Cursor(term), names, internals
        self.breakpoints: list[Breakpoint] = []
        self.latest_number = 0  # of a breakpoint
        self.selected = 0  # the depth of the frame that `list`, `p` and `next` are about
        self.last_shown: Call | None = None
        self.last_movement = ""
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

    def precmd(self, line: str) -> str:
        is_end = line == "EOF"  # as `Cmd` spells the end of the input
        if self.is_piped or is_end:
            print("" if is_end else line)
        return "quit" if is_end else line.strip() or ("" if self.is_piped else self.last_movement)

    def onecmd(self, line: str) -> bool:
        """Gives True to leave."""
        word, rest = _first_word(line)
        try:
            if word in (*MOVEMENTS, "reverse"):
                self.last_movement = line
                self._move(*_first_word(rest) if word == "reverse" else (word, rest), word == "reverse")
            elif word in ("list", "args", "uncut") and rest:
                raise Mistake(f"{word} takes no argument, got {rest!r}")
            elif word in COMMANDS - {"quit"}:
                getattr(self, f"do_{word}")(rest)
            elif word not in ("quit", "") and not word.startswith("#"):
                raise Mistake(f"{unknown(word, COMMANDS, 'command')} (`help` lists them; `p EXPR` evaluates)")
        except BrokenPipeError:
            raise
        except Exception as error:
            report(describe(error, line, self.names))
        return word == "quit"

    def completedefault(self, text: str, *context: Any) -> list[str]:
        return [name for name in self._names() if name.startswith(text) and not name.startswith("__")]

    def completenames(self, text: str, *context: Any) -> list[str]:
        return [name for name in COMMANDS if name.startswith(text)]

    # Moving

    def _move(self, word: str, times: str, is_reverse: bool) -> None:
        if word not in MOVEMENTS:
            raise Mistake("expected reverse step, reverse next, reverse return or reverse continue")
        cursor, start = self.cursor, self.cursor.step(self.cursor.depth)
        try:
            for _ in range(_number(times)):
                movement = Movement(word, self.selected, self.internals, self.breakpoints)
                has_stopped = cursor.walk(movement, is_reverse)
                self._select_innermost()
                if not has_stopped or isinstance(cursor.step(cursor.depth), Failure):
                    break
        except (LimitError, KeyboardInterrupt) as error:
            if self.is_piped and isinstance(error, KeyboardInterrupt):
                raise
            report(describe(error, "", ()) if isinstance(error, LimitError) else "interrupted")
            self._select_innermost()
            return self._show_stop()
        steps, index = cursor.frame(cursor.depth).steps, cursor.path[-1]
        if steps[index] is start:
            return print("this is the start" if is_reverse else "this is the end; `reverse step` goes back")
        if isinstance(start, Call) and index and steps[index - 1] is start:  # it went past just that call
            _print(() if start.result is None else views.valued(f"{title(start)} = ", start.result))
            if word == "step" and not times and start.function is not None and not self.has_told_of_internals:
                print("(that body is the library's; after `internals`, `step` goes into it)")
                self.has_told_of_internals = True
        if movement.hit:
            print(movement.hit.text)
        self._show_stop()

    def _select_innermost(self) -> None:
        self.selected = next(self._frames()).depth

    def _show_stop(self) -> None:
        """The whole frame when it is entered or has failed, and otherwise only what is new."""
        (call, index), step = self._here(), self.cursor.step(self.cursor.depth)
        is_new = call is not self.last_shown
        if self.selected and (isinstance(step, Entry) or (is_new and isinstance(step, Failure))):
            return self._show(views.frame(call, index, is_in_full=False))
        _print([views.heading(call)] * (is_new and self.selected > 0))
        self._show(views.source(call, index, is_whole=not self.selected and isinstance(step, Entry)))

    def _show(self, lines: Iterable[Text]) -> None:
        """Prints lines about the selected frame, and then what happens at its step."""
        cursor = self.cursor
        depth = cursor.depth if self.selected == next(self._frames()).depth else self.selected
        shown, outermost, call = (cursor.frame(at).current for at in (self.selected, min(depth, 1), depth))
        _print([*lines, *views.event(cursor.step(depth), call, shown, outermost)])
        self.last_shown = shown

    # Looking

    def do_where(self, number: str) -> None:
        frames = list(islice(self._frames(), _number(number, FRAMES_LISTED)))
        if frames[-1].depth:
            outer = frames[-1].depth if self.internals else frames[-1].level
            _print([views.heading(self.cursor.frame(0).current, "  ")])
            _print([Text(f"  ... {outer - 1:,} more")] * (outer > 1))
        for frame in reversed(frames):
            start = "> " if frame.depth == self.selected else "  "
            _print([views.heading(frame.current, start, self.cursor.path[frame.depth])])

    def do_up(self, levels: str) -> None:
        if not self.selected:
            raise Mistake("this is the outermost frame")
        for frame in islice(self.cursor.callers(self.selected, self.internals), _number(levels) + 1):
            self.selected = frame.depth
        self._show(views.frame(*self._here(), is_in_full=False))

    def do_down(self, levels: str) -> None:
        below = [frame.depth for frame in takewhile(lambda it: it.depth > self.selected, self._frames())]
        if not below:
            raise Mistake("this is the innermost frame")
        self.selected = below[-_number(levels) :][0]
        self._show(views.frame(*self._here(), is_in_full=False))

    def do_list(self, nothing: str) -> None:
        self._show(views.frame(*self._here(), is_in_full=True))

    def do_args(self, nothing: str) -> None:
        _print(list(views.variables(*self._here(), has_pending=True)) or [Text("none")])

    def do_uncut(self, nothing: str) -> None:
        call, index = self._here()
        print(title(call, is_uncut=True))
        if isinstance(step := call.steps[index], Call):
            print(f"-> call {title(step, is_uncut=True)}")

    def do_print(self, text: str) -> None:
        value = value_in(*self._here(), text, self.names, {})
        print(shortened(value))
        _print(views.picture(value))

    def do_help(self, word: str) -> None:
        lines = [line for line in HELP.splitlines() if not word or line.split()[0] == _first_word(word)[0]]
        if not lines:
            raise Mistake(unknown(word, COMMANDS, "command"))
        print("\n".join(lines))

    def _here(self) -> tuple[Call, int]:
        """The call of the selected frame, and the index of its current step."""
        return self.cursor.frame(self.selected).current, self.cursor.path[self.selected]

    def _frames(self) -> Iterator[PausedCall]:
        return self.cursor.callers(self.cursor.depth, self.internals)

    def _names(self) -> dict[str, Any]:
        return names_in(self._here()[0], self.names)

    # Settings

    def do_break(self, text: str) -> None:
        if not text:
            return print("\n".join(it.text for it in self.breakpoints) or "no breakpoints")
        case = self._here()[0].case
        if re.match(r"\d+(\s|$)", text) and case and case.source.file:
            text = f"{case.source.file}:{text}"
        new = Breakpoint(text, self._names(), self.latest_number + 1)
        self.latest_number = new.number
        self.breakpoints.append(new)
        print(new.text)
        if not self.internals and any(getattr(target, "is_internal", False) for target in new.targets):
            print("it is private to the library, so it may be seen only after `internals`")

    def do_clear(self, number: str) -> None:
        kept = [it for it in self.breakpoints if number and it.number != _number(number)]
        if number and kept == self.breakpoints:
            raise Mistake(f"there is no breakpoint {number}; `break` lists them")
        self.breakpoints = kept
        print(f"cleared {f'breakpoint {number}' if number else 'all breakpoints'}")

    def do_internals(self, setting: str) -> None:
        if setting not in ("", "on", "off"):
            raise Mistake(f"expected on or off, got {setting!r}")
        self.internals = setting != "off"
        self._select_innermost()
        print(f"internals are {'shown; `internals off` hides them' if self.internals else 'hidden'}")


def _first_word(line: str) -> tuple[str, str]:
    """The command that a line starts with, under its own name, and the rest."""
    typed, rest = [*line.split(maxsplit=1), "", ""][:2]
    word, _, rest = f"{SYNONYMS.get(typed, typed)} {rest}".partition(" ")
    return word, rest.strip()


def _print(lines: Iterable[Text]) -> None:
    if lines := list(lines):
        terminal.show(Text("\n").join(lines))


def _number(text: str, default: int = 1) -> int:
    if text and not (text.isascii() and text.isdecimal() and 0 < float(text) < sys.maxsize):
        raise Mistake(f"expected a whole number from 1 up, got {text!r}")
    return int(text or default)
