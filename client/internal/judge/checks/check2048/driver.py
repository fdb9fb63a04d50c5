"""Calls a student's move2048, in Python 2.7 or 3.

The argument is the student's file. The input is a JSON list of [board, direction]. The output is
a line of JSON for each call, which function.go describes. What the student prints is dropped.
"""

# Python 2 has no pathlib and no f-strings, and its types are in comments.
# ruff: noqa: PTH100, PTH109, PTH123, UP031

import __future__

import ast
import itertools
import json
import os
import signal
import sys
import traceback
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any  # noqa: F401

FUNCTION = "move2048"
CPU_SECONDS = 1  # for one call
MAX_TEXT = 300


def set_timer(seconds, handler):
    # type: (int, Any) -> None
    if hasattr(signal, "setitimer"):  # on Windows, only the judge's own limit holds
        signal.signal(signal.SIGPROF, handler)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def is_students(path):
    # type: (str) -> bool
    return not path.startswith("<") and os.path.abspath(path).startswith(os.getcwd() + os.sep)


def describe(frames, message):
    # type: (Any, list[str]) -> str
    """Returns the last of the student's lines in a stack, and then a message."""
    lines = traceback.format_list([frame for frame in frames if is_students(frame[0])][-1:]) + message
    text = "".join(line[:MAX_TEXT] for line in lines).replace(os.getcwd() + os.sep, "").replace('"./', '"')
    return text.decode("utf-8", "replace") if isinstance(text, bytes) else text


def describe_exception():
    # type: () -> str
    kind, error, trace = sys.exc_info()
    return describe(traceback.extract_tb(trace), traceback.format_exception_only(kind, error))


def calls(statement, names):
    # type: (ast.stmt, set[str]) -> bool
    return any(isinstance(node, ast.Call) and getattr(node.func, "id", "") in names for node in ast.walk(statement))


def callers(statements):
    # type: (list[ast.stmt]) -> set[str]
    """Returns the function's name, and those of the functions and classes that lead to a call of it."""
    names = {FUNCTION}
    definitions = [s for s in statements if isinstance(s, (ast.FunctionDef, ast.ClassDef))]
    while True:
        more = {s.name for s in definitions if calls(s, names)} - names
        if not more:
            return names
        names |= more


def is_trial(statement, names):
    # type: (ast.stmt, set[str]) -> bool
    """Tells whether a statement only tries the function out, as an assert, a print or a game does."""
    defines = any(isinstance(node, (ast.FunctionDef, ast.Lambda)) for node in ast.walk(statement))
    return calls(statement, names) and not defines


def load(path):
    # type: (str) -> tuple[Any, str]
    """Returns the function, or None, and the first exception on the way. A statement that fails is passed over."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    try:
        with open(path, "rb") as file:
            source = file.read()
        whole = compile(source, path, "exec")
    except Exception:
        return None, describe_exception()
    flags = 0
    for name in __future__.all_feature_names:
        flags |= getattr(__future__, name).compiler_flag & whole.co_flags
    tree = ast.parse(source, path)
    failure, skipped, names = "", False, callers(tree.body)
    for statement in list(tree.body):
        if is_trial(statement, names):
            skipped = True
            continue
        tree.body = [statement]
        try:
            eval(compile(tree, path, "exec", flags), vars(module))
        except BaseException as error:
            if not failure and not (skipped and isinstance(error, NameError)):  # a trial may have set the name
                failure = describe_exception()
    if not hasattr(module, FUNCTION):
        return None, failure or "NameError: name '%s' is not defined" % FUNCTION
    return getattr(module, FUNCTION), failure


def encode_cell(cell):
    # type: (Any) -> int
    if hasattr(cell, "isalpha") and cell.isalpha():
        return -ord(cell)
    if cell != int(cell) or abs(cell) >= 2**31:
        raise ValueError
    return int(cell)


def call(function, board, direction):
    # type: (Any, list[list[int]], str) -> dict[str, Any]
    value = function(board, direction)
    try:
        rows = [[encode_cell(cell) for cell in itertools.islice(row, 5)] for row in itertools.islice(value, 5)]
    except (TypeError, ValueError, OverflowError):
        rows = []
    if [len(row) for row in rows] == [4] * 4:
        return {"cells": [cell for row in rows for cell in row]}
    return {"returned": repr(value)[:MAX_TEXT]}


def main():
    # type: () -> None
    pushes = json.loads(sys.stdin.read())
    results = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    del sys.argv[0]
    function, failure = load(sys.argv[0])

    def send(**result):
        # type: (object) -> None
        results.write(json.dumps(dict(result, loading=failure if function else "")) + "\n")
        results.flush()

    def give_up(_, frame):
        # type: (int, types.FrameType) -> None
        """Ends the process, since the student's code could catch an exception."""
        send(raised=describe(traceback.extract_stack(frame), []), hung=True)
        os._exit(0)

    for board, direction in pushes:
        set_timer(CPU_SECONDS, give_up)
        try:
            result = call(function, board, str(direction)) if function else {"raised": failure}
        except BaseException:
            result = {"raised": describe_exception()}
        set_timer(0, give_up)
        send(**result)
    os._exit(0)  # without waiting for the student's threads


main()
