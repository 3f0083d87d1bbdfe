"""Finds a program's parts, whichever course it was written for."""

import inspect
import math
import re
from collections.abc import Iterable, Mapping
from types import GeneratorType

from tilepath_sandbox.runtime import FOLDER

from .values import describe

# python-space.ts fills this from terms.ts.
TERMS = {}
MISSING = object()
# So many states are tried again when none is a goal.
RETRIED = 20_000


class Mistake(Exception):
    """In what a function gave. No line raised it, so it takes the first line of that function, where that is known."""

    def __init__(self, what, *values, author=None):
        super().__init__(TERMS["SAY"][what].format(*values))
        self.what, self.author = what, author

    def fault(self):
        code = getattr(inspect.unwrap(self.author), "__code__", None)
        own = code and code.co_filename.startswith(FOLDER)
        file, line = (code.co_filename.removeprefix(FOLDER), code.co_firstlineno) if own else (None, None)
        return {"message": str(self), "file": file, "line": line}


class Node:
    """What aima-python gives a heuristic. An estimate is of a state, so it has no path."""

    __slots__ = ("state",)

    def __init__(self, state):
        self.state = state


def folded(name):
    return name.replace("_", "").lower()


def find(holder, part):
    """A part, by any of its names. A constant in capitals comes last, and a class is no function."""
    members = sorted(dir(holder), key=lambda member: not member[:1].islower())
    for name in TERMS["NAMES"][part]:
        for member in members:
            value = getattr(holder, member, MISSING) if folded(member) == folded(name) else MISSING
            if part in ("start", "starts", "goal"):
                if value is not MISSING:
                    return value
            elif callable(value) and not (inspect.isclass(value) and member[0].isupper()):
                return value
    return MISSING if part in ("start", "starts", "goal") else None


def parameters(function):
    """The names of all its parameters, and how many need a value."""
    try:
        each = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return ["state"], 1
    return [one.name for one in each], sum(one.default is one.empty and one.kind <= one.POSITIONAL_OR_KEYWORD for one in each)


def listed(given):
    if type(given) is list:
        return given
    # Asking an abstract class takes longer than a small generator does.
    if type(given) is not GeneratorType and not isinstance(given, Iterable):
        raise Mistake("notList", describe(given))
    # Python resumes a generator more cheaply from a loop than from `list`.
    items, most = [], TERMS["MOST_SUCCESSORS"]
    for item in given:
        items.append(item)
        if len(items) > most:
            raise Mistake("tooMany")
    return items


def triple(edge):
    if isinstance(edge, Mapping) and "state" in edge:
        return edge["state"], edge.get("action", ""), edge.get("cost")
    if hasattr(edge, "state") and hasattr(edge, "cost"):
        return edge.state, getattr(edge, "action", ""), edge.cost
    if isinstance(edge, (tuple, list)) and len(edge) == 3:
        return tuple(edge)
    raise Mistake("notTriple", describe(edge))


class Moves:
    """`of(state)` gives a list of (state, action, cost). It is None if the holder has no function for that."""

    def __init__(self, find):
        self.unit = self.judged = False
        self.of = None
        # The learner's function that gives the edges, and any others that give a part of each, by their mistakes.
        self.author, self.authors = None, {}
        if own := find("successors"):
            self.author, self.of = own, self.triples(own)
        elif first := find("actionsFirst"):
            self.author = first
            self.of = lambda state: [(to, action, cost) for action, to, cost in map(self.three, listed(first(state)))]
        elif find("actions") and find("result"):
            self.of = self.results(find("actions"), find("result"), find("actionCost"), find("pathCost"))
        elif neighbours := find("neighbours"):
            self.author, self.unit = neighbours, True
            self.of = lambda state: [(to, "", 1) for to in listed(neighbours(state))]

    def three(self, edge):
        return edge if isinstance(edge, (tuple, list)) and len(edge) == 3 else triple(edge)

    def triples(self, own):
        def of(state):
            given = own(state)
            if type(given) is not list:
                if type(given) is not GeneratorType and isinstance(given, Mapping):
                    if not self.judged:
                        self.judge_table(state, given)
                    return [(to, action, 1) for action, to in given.items()]
                given = listed(given)
            if given and (self.unit or not self.judged or type(given[0]) is not tuple):
                given = list(map(triple, given))
                self.judge(state, given[0])
            return given

        return of

    def judge_table(self, state, table):
        for action, to in [*table.items()][:1]:
            if type(action) is type(state) and type(to) is str and type(state) is not str:
                raise Mistake("wrongWayRound", describe(action), describe(to))
        self.unit = self.judged = True

    def judge(self, state, edge):
        """Bare states, or the other order, would pass for triples and give nonsense."""
        if self.unit:
            raise Mistake("twoShapes")
        if not self.judged and type(edge[0]) is not type(state):
            if isinstance(state, (tuple, list)) and list(map(type, state)) == list(map(type, edge)):
                raise Mistake("notTriple", describe(edge))
            if type(edge[0]) is str and type(edge[1]) is type(state):
                raise Mistake("wrongOrder", describe(edge))
        self.judged = True

    def results(self, actions, result, action_cost, path_cost):
        self.author, self.authors = actions, {"noState": result, "badCost": action_cost}
        if action_cost and len(parameters(action_cost)[0]) == 2:
            by_action = action_cost
            action_cost = lambda state, action, _: by_action(state, action)
        self.unit = not action_cost and not path_cost
        # Where a class has both, as the third edition's may, its own search asks for the path's cost.
        if path_cost and len(parameters(path_cost)[0]) == 4:
            self.authors.update(badCost=path_cost, notSum=path_cost)
            return lambda state: self.summed(state, listed(actions(state)), result, path_cost)
        cost = action_cost or (lambda *_: 1)
        return lambda state: [(to := result(state, each), each, cost(state, each, to)) for each in listed(actions(state))]

    def summed(self, state, actions, result, path_cost):
        edges = [(to := result(state, each), each, path_cost(0, state, each, to)) for each in actions]
        if edges and not self.judged:
            to, action, cost = edges[0]
            if isinstance(cost, (int, float)) and not math.isclose(path_cost(1000, state, action, to), 1000 + cost):
                raise Mistake("notSum")
            self.judged = True
        return edges


def adapted(own, is_short, problem, goal):
    """A heuristic as a function of the state alone."""
    names, needed = parameters(own)
    first, second = [*names, "", ""][:2]
    rest = (problem,) if second == "problem" else (problem if goal is MISSING else goal,) if needed > 1 else ()
    # In aima-python a heuristic takes a node.
    if hasattr(problem, "initial") and (first in ("node", "n") or (is_short and first not in ("state", "s"))):
        return lambda state: own(Node(state), *rest)
    return (lambda state: own(state, *rest)) if rest else own


def heuristics_of(module, problem, goal):
    found = {}
    members = [(module, name) for name in vars(module)] + [(problem, name) for name in dir(problem) if problem]
    for holder, member in members:
        short = holder is problem and re.match(TERMS["HEURISTIC_METHOD"], member)
        named = re.match(TERMS["HEURISTIC"], member) or short
        own = named and getattr(holder, member, None)
        own = getattr(own, "evaluate", own)
        if callable(own):
            found.setdefault(named[1][:1].lower() + named[1][1:], adapted(own, short, problem, goal))
    return dict(sorted(found.items(), key=lambda item: item[0] != ""))


def of_one(function):
    """A function of this name that takes something else than a state is the program's own affair."""
    return function if function and parameters(function)[0] and parameters(function)[1] <= 1 else None


def called(value):
    return value() if inspect.isroutine(value) else value


def starts_of(given):
    if given is MISSING:
        raise Mistake("noStart")
    starts = listed(given) if isinstance(given, Iterable) and not isinstance(given, str) else []
    if not starts:
        raise Mistake("badStarts", describe(given))
    return starts


def never_returns(function):
    try:
        source = inspect.getsource(function).lstrip()
    except (OSError, TypeError):
        return False
    return source.startswith("def ") and "return" not in source


class Rules:
    def __init__(self, module):
        problem = getattr(module, "problem", None)
        problem = problem() if inspect.isclass(problem) else problem
        self.moves = Moves(lambda part: find(problem, part))
        at_top = Moves(lambda part: find(module, part))
        # A `problem` with no start may be only a helper of the top-level functions.
        has_start = any(find(problem, part) is not MISSING for part in ("start", "starts"))
        holder = problem if self.moves.of and (has_start or not at_top.of) else module
        if holder is module:
            self.moves = at_top
        if not self.moves.of:
            raise Mistake("noMoves" if problem is None else "notProblem")
        start, self.goal, self.is_goal = find(holder, "start"), find(holder, "goal"), find(holder, "isGoal")
        start = start if has_start else find(module, "start")
        if not self.is_goal and callable(self.goal):
            raise Mistake("noGoal", "is_goal")
        self.starts = starts_of(called(find(holder, "starts"))) if start is MISSING else [called(start)]
        shape = "neighbours" if find(holder, "neighbours") and not find(holder, "successors") else "successors"
        self.predecessors = Moves(lambda part: part == shape and find(holder, "predecessors"))
        self.heuristics = heuristics_of(module, None if holder is module else problem, self.goal)
        self.key, self.show = (of_one(find(module, part)) or of_one(find(holder, part)) for part in ("key", "show"))

    def check_goal_test(self, states):
        if self.is_goal and never_returns(self.is_goal):
            raise Mistake("noVerdict")
        passes = self.is_goal or (lambda state: state == self.goal)
        for state in states[:RETRIED]:
            if type(state) not in (list, tuple):
                continue
            other = tuple(state) if type(state) is list else list(state)
            try:
                slipped = passes(other) and not passes(state)
            except Exception:
                # The test is not meant for the other kind.
                return
            if slipped:
                raise Mistake("otherKind", describe(state), describe(other))
