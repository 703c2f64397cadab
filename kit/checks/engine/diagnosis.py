"""Turns what happened in one run of a part into a line of the checklist."""

import io
import re
import sys
import traceback
from collections.abc import Iterable, Sequence
from types import FrameType
from typing import Any

from kit import explain
from kit.checks.engine import silent_mistakes
from kit.checks.engine.result import Part
from kit.checks.engine.step import Step, Trial
from kit.checks.helpers.calls import Log, no_answer
from kit.checks.helpers.mistakes import NotYet
from kit.explain import Diagnosis, Line, near_miss, quote
from kit.isolation.environment import AskedForInput
from kit.isolation.stand_ins import NotCopied
from kit.source.functions import codes_in, functions_of, methods_of, names_in, reached_from


def endless(label: str, lines: list[Line], call: str = "") -> Part:
    """The line for code that had to be stopped at `lines`."""
    loop = silent_mistakes.enclosing_loop(lines)
    advice = (
        "This loop seems never to end. What should change in it, so that it stops?"
        if loop
        else "Look for a loop that never ends, or a calculation that is far too big."
    )
    problem = f"{call or 'Your code'} was still running when its time was up, and was stopped."
    return Part(
        label, "failed", problem, advice, ["endless-loop"], quote([loop] if loop else lines)
    )


class Attempt:
    """One trial of one copy of the answers. Make it before the trial runs."""

    def __init__(self, step: Step, trial: Trial, answers: Sequence[Any], log: Log) -> None:
        self.step, self.trial, self.answers, self.log = step, trial, answers, log
        self.classes = [answer for answer in answers if isinstance(answer, type)]
        self.functions = functions_of(answers)
        self.changed_module = silent_mistakes.changed_module(self.functions)
        log.spoilt = self.changed_module is not None
        self.strays_used: dict[str, Line] = {}
        for function in self.functions:
            for name in names_in(function):
                window = function.__globals__.get(name)
                if _is_stray(window):
                    self._watch(name, window)

    def passed(self) -> Part:
        notes = list(self.log.notes)
        notes += [" ".join(self._global_window(name)[:2]) for name in self.strays_used]
        if self.changed_module:
            notes.append(" ".join(self.changed_module[1][:2]))
        return Part(self.trial.label, "passed", notes=notes)

    def stopped(self, stack: Iterable[tuple[FrameType, int]]) -> Part:
        part = endless(self.trial.label, self._own_lines(stack), self._unfinished_call())
        return self._with_cause(part)

    def failed(self, error: BaseException, defined: Iterable[str]) -> Part:
        from kit.screens.headless import TimeUp

        frames = list(traceback.walk_tb(error.__traceback__))
        lines = self._own_lines(frames)
        if isinstance(error, TimeUp):
            return self.stopped(frames)
        if isinstance(error, NotImplementedError):
            return self._not_started(lines)
        if missing := self._method_behind(error):
            return missing
        if isinstance(error, NotYet):
            part = self._part(Diagnosis(error.message, error.advice, error.mistake), lines)
            part.picture = _png(error.picture)
        elif isinstance(error, NotCopied):
            problem = (
                f"Your code uses an object ({error}) that was made outside it. "
                "The check runs a copy of your code, and that cannot be copied."
            )
            advice = (
                "Make it inside the function or class that uses it, "
                "from the values that it is given."
            )
            part = self._part(Diagnosis(problem, advice, "cannot-copy"), lines)
        elif isinstance(error, AskedForInput):
            problem = "Your code called input(), but nobody can type while a check runs."
            advice = "Use the function's parameters. In a game, read keys with win.checkKey()."
            part = self._part(Diagnosis(problem, advice, "input"), lines)
        elif lines:
            found = explain.diagnose(error, defined)
            call = self._unfinished_call()
            intro = f"{call} did not finish.\n" if call else ""
            part = self._part(found._replace(problem=intro + found.problem), lines)
            replaced = silent_mistakes.replaced_parameter(self._suspects())
            is_doubted = (
                self.changed_module or self.strays_used or (replaced and replaced[0] in lines)
            )
            if found.advice and not is_doubted:
                return part  # Evidence from the error outweighs a suspicion from reading the code.
        elif hidden := self._hidden_method(error):
            return self._part(hidden[1], [hidden[0]])
        else:
            part = self._part(self._error_in_the_part(error, frames))
        return self._with_cause(part)

    def missing_method(self, name: str, classes: Sequence[type] = ()) -> Part | None:
        """The line for a method that the step asks for, if no class has it."""
        classes = classes or self.classes
        if name not in self.step.methods or not classes:
            return None
        if any(name in vars(base) for cls in classes for base in cls.__mro__[:-1]):
            return None
        for cls in classes:
            if part := self._misplaced(name, cls):
                return part
        problem = f"{classes[0].__name__} has no method called {name} yet."
        advice = f"Write def {name} inside the class, indented like its other methods."
        return Part(self.trial.label, "unattempted", problem, advice)

    def _misplaced(self, name: str, cls: type) -> Part | None:
        methods = methods_of(cls)
        if name == "__init__" and (found := explain.misspelt_init(cls)):
            return self._part(found)
        if written := near_miss(name, set(methods) - set(self.step.methods)):
            problem = f"{cls.__name__} has a method called {written}, but the game calls {name}."
            advice = f"Rename it to {name}. Spelling, capitals and underscores all count."
            code = methods[written].__code__
            line = Line(code.co_filename, code.co_firstlineno, "<class>")
            return self._part(Diagnosis(problem, advice, "near-miss-name"), [line])
        for outer, method in methods.items():
            for code in codes_in(method.__code__):
                if code.co_name == name:
                    problem = f"{name} is inside {outer}, so it is not a method of {cls.__name__}."
                    advice = f"Indent def {name} exactly as far as def {outer}."
                    line = Line(code.co_filename, code.co_firstlineno, outer)
                    return self._part(Diagnosis(problem, advice, "nested-method"), [line])
        return None

    def _method_behind(self, error: BaseException) -> Part | None:
        if isinstance(error, AttributeError) and type(error.obj) in self.classes:
            return self.missing_method(error.name or "", [type(error.obj)])
        for cls in self.classes:
            if type(error) is TypeError and str(error) == f"{cls.__name__}() takes no arguments":
                return self.missing_method("__init__", [cls])
        return None

    def _hidden_method(self, error: BaseException) -> tuple[Line, Diagnosis] | None:
        if not isinstance(error, TypeError) or not str(error).endswith("not callable"):
            return None
        return next(filter(None, map(explain.hidden_method, self.classes)), None)

    def _not_started(self, lines: list[Line]) -> Part:
        if not lines:
            return Part(self.trial.label, "unattempted")
        problem = "The placeholder line is still there, and Python stops at it."
        advice = "Put your code in its place. If you have written it already, delete that line."
        return Part(self.trial.label, "unattempted", problem, advice, code=quote(lines[-1:]))

    def _error_in_the_part(
        self, error: BaseException, frames: list[tuple[FrameType, int]]
    ) -> Diagnosis:
        """An error at none of the learner's lines: a call did not fit, or a value was unusable."""
        if isinstance(error, AssertionError):
            code = frames[-1][0].f_code
            failed = Line(code.co_filename, frames[-1][1], code.co_name).source
            claim = f"This is not true yet: {failed.removeprefix('assert ')}"
            return Diagnosis(str(error) or (claim if failed else "A test did not pass."))
        found = explain.diagnose(error)
        made = self.log.last_call
        if made and made.finished and re.search("NoneType|'method'", found.problem):
            unusable = no_answer(made)
            if unusable:
                return Diagnosis(unusable.message, unusable.advice, unusable.mistake)
        if found.advice:
            return found
        if call := self._unfinished_call():
            problem = f"The check tried {call}, but your code cannot be called like that."
            advice = "Compare your def line with the one in the task."
        else:
            problem = "The check could not use your code, or what it gave back."
            advice = "Compare the parameters, and what you return, with what the task asks for."
        return Diagnosis(f"{problem}\n{found.problem}", advice)

    def _with_cause(self, part: Part) -> Part:
        """Adds a silent mistake that is likelier the cause than the symptom which was seen."""
        if replaced := self.changed_module or silent_mistakes.replaced_parameter(self._suspects()):
            line, found = replaced
        elif self.strays_used:
            name, line = next(iter(self.strays_used.items()))
            found = self._global_window(name)
        elif uncalled := silent_mistakes.uncalled_method(self._suspects(), self.functions):
            line, text = uncalled
            found = Diagnosis(
                f"{text} has no parentheses, so it is never called.",
                f"Call it, as in {text}(). Without parentheses it does nothing, "
                "and in an if it always counts as true.",
                "method-not-called",
            )
        elif slip := silent_mistakes.silent_slip(self._suspects()):
            line, found = slip
        else:
            return part
        if found.mistake not in part.mistakes:
            part.problem += f"\n{found.problem}"
            part.advice = found.advice
            part.mistakes.insert(0, found.mistake)
        part.code = quote([line])
        return part

    def _global_window(self, name: str) -> Diagnosis:
        """The advice mentions self only inside a class, which the learner may not have met."""
        user = self.strays_used[name].function
        function = next((f for f in self.functions if f.__name__ == user), None)
        code = function.__code__ if function else None
        parameters = code.co_varnames[: code.co_argcount] if code else None
        if parameters and parameters[0] == "self":
            advice = "Use the window that is passed in. Keep it as self.win for other methods."
        elif parameters and "win" in parameters and name != "win":
            advice = f"Write win in place of {name}: that is the window which {user} is given."
        elif parameters == ():
            advice = f"Make the window inside {user}, with GraphWin(...), and use that one."
        else:
            advice = "Use the window that is passed in as a parameter."
        problem = (
            f"Your code uses {name}, a window that was made outside it, "
            "but each game has a new one."
        )
        return Diagnosis(problem, advice, "global-win")

    def _suspects(self) -> list[Any]:
        names = names_in(self.trial.function) | {self.trial.label, "__init__"}
        names |= {getattr(answer, "__name__", "") for answer in self.answers}
        if self.log.last_call:
            names.add(getattr(self.log.last_call.function, "__name__", ""))
        return reached_from(names, self.functions)

    def _part(self, found: Diagnosis, lines: Sequence[Line] = ()) -> Part:
        mistakes = [found.mistake] if found.mistake else []
        return Part(
            self.trial.label,
            "failed",
            str(found.problem),
            str(found.advice),
            mistakes,
            quote(lines),
            notes=list(self.log.notes),
        )

    def _unfinished_call(self) -> str:
        made = self.log.last_call
        return made.text if made and not made.finished else ""

    def _own_lines(self, frames: Iterable[tuple[FrameType, int]]) -> list[Line]:
        """The learner's lines. A step written in a cell is not theirs, though it looks the same."""
        theirs = {code for f in self.functions for code in codes_in(f.__code__)}
        checkers = functions_of([self.trial.function])
        ours = {code for f in checkers for code in codes_in(f.__code__)} - theirs
        return explain.own_lines(pair for pair in frames if pair[0].f_code not in ours)

    def _watch(self, name: str, window: Any) -> None:
        """Notes the first line of the learner's that uses the notebook's own window."""
        kind: Any = type(window)

        def noting(_: object, attribute: str) -> Any:
            if name not in self.strays_used and attribute != "__class__":
                lines = self._own_lines(traceback.walk_stack(sys._getframe()))
                if lines:
                    self.strays_used[name] = lines[0]
            return kind.__getattribute__(window, attribute)

        window.__class__ = type(kind.__name__, (kind,), {"__getattribute__": noting})


def _is_stray(value: object) -> bool:
    from kit.graphics import GraphWin

    return type(value) is GraphWin and value.stray


def _png(picture: Any) -> bytes | None:
    if picture is None:
        return None
    file = io.BytesIO()
    try:
        image = picture.toImage() if hasattr(picture, "toImage") else picture
        image.save(file, "PNG")
    except Exception:  # Shapes at impossible places must not cost the learner the message.
        return None
    return file.getvalue()
