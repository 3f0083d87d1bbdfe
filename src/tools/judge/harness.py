"""Loads a learner's Python, and calls it as a judge would."""

import builtins
import io
import json
import sys

from tilepath_sandbox import runtime

FILE = "your_code.py"

# Online judges import these unasked, so pasted solutions leave them out.
PRELUDE = """
from typing import *
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
import bisect, collections, copy, datetime, functools, heapq, io, itertools, json, math, operator, queue, random, re
import statistics, string, sys
"""


def no_answer(message, line=None):
    return json.dumps({"kind": "error", "message": message, "line": line})


def caught(error):
    fault = runtime.fault_of(error)
    return no_answer(fault["message"], fault["line"])


def as_reply(value):
    if type(value) in (int, float) and abs(value) < 2**53:
        return value
    got = f"the string {value!r}" if isinstance(value, str) else repr(value)
    return json.dumps({"kind": "not-a-number", "got": got})


def no_input(*_):
    raise EOFError("There is no standard input here.")


class NoInput(io.TextIOBase):
    read = readline = readlines = __next__ = no_input
    buffer = property(lambda self: self)


# The prelude's modules take a while to import, which must not count against anyone's code.
exec(PRELUDE, {})


def load(source, name, printer):
    """A function from its arguments in JSON to a number. Both give the reason in JSON instead if the code fails."""
    output = runtime.capture(printer)
    builtins.input = no_input
    sys.stdin = NoInput()
    try:
        module = runtime.load({FILE: ""}, FILE, prelude=PRELUDE, code=source)
    except BaseException as error:
        return caught(error)
    finally:
        output.flush()

    solution = getattr(module, "Solution", None)
    in_class = hasattr(solution, name)
    if not in_class and not callable(getattr(module, name, None)):
        return no_answer(f"There is no function named {name}.")

    def call(arguments):
        try:
            return as_reply(getattr(solution() if in_class else module, name)(*json.loads(arguments)))
        except BaseException as error:
            return caught(error)
        finally:
            output.flush()

    return call
