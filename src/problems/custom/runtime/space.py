"""Numbers a learner's states, and answers for many at once, since each call from JavaScript is dear."""

import io
import json
import signal
import sys
import traceback
from array import array
from collections import defaultdict
from itertools import chain, islice

from tilepath_sandbox.runtime import FOLDER, capture, fault_of, load

from .rules import MISSING, TERMS, Mistake, Rules, triple
from .values import Freezer, describe, plain, prints_itself, text


class Endless(BaseException):
    pass


def out_of_patience(_, frame):
    if any(each.f_code.co_filename.startswith(FOLDER) for each, _ in traceback.walk_stack(frame)):
        raise Endless


# python-space.ts sends this.
signal.signal(signal.SIGUSR2, out_of_patience)


def numbering():
    """A table that gives each new key the next number."""
    table = defaultdict()
    table.default_factory = table.__len__
    return table


class Space:
    """Its public methods give None if they fail, and `fault` then says why."""

    def __init__(self, terms, printer):
        TERMS.update(json.loads(terms))
        self.output = capture(printer)
        self.states, self.numbers, self.keys = [], numbering(), numbering()
        self.actions, self.actions_told = numbering(), 0
        self.freeze = Freezer().freeze
        # Most states can be hashed as they are, which is far quicker.
        self.frozen = False
        self.culprit = MISSING

    def ask(self, name, *values):
        sys.stdout = sys.stderr = self.output
        self.culprit = MISSING
        try:
            return json.dumps(getattr(self, name)(*values))
        except BaseException as error:
            return self.failed(error)
        finally:
            self.output.flush()

    def failed(self, error):
        fault = {"message": str(error), "file": None, "line": None} if isinstance(error, Mistake) else fault_of(error)
        self.error = {**fault, "endless": isinstance(error, Endless)}

    def fault(self):
        try:
            return json.dumps([self.error, None if self.culprit is MISSING else text(self.culprit)])
        except BaseException:
            return json.dumps([self.error, None])

    def open(self, program, given, ignore_key):
        sys.stdin = io.StringIO(given)
        sys.argv = [(program := json.loads(program))["main"]]
        rules = self.rules = Rules(load(program["files"], program["main"], prelude=f"INPUT = {given!r}"))
        self.key = None if ignore_key else rules.key
        self.heuristics = list(rules.heuristics.values())
        backwards = rules.goal is not MISSING and rules.predecessors is not None
        goalless = rules.goal is MISSING and not rules.is_goal
        self.culprit = rules.starts[0]
        ends = {"starts": max(self.number(rules.starts)) + 1, "goalless": goalless}
        goal = self.number([rules.goal]) if backwards or not (rules.is_goal or goalless) else []
        self.is_goal = rules.is_goal or (lambda state: not goalless and self.number([state]) == goal)
        return {"heuristics": list(rules.heuristics), "backwards": backwards, "keyed": bool(rules.key), **ends}, *goal

    def number(self, states):
        numbers, known = self.numbers, len(self.states)
        keys = list(map(self.key, states)) if self.key else states
        if not self.frozen and keys:
            # An object that goes by identity can be hashed too, so a sample is looked at.
            sample = keys if known < TERMS["CLOSELY"] else keys[:1] if len(keys) > 64 or known % 16 == 0 else ()
            self.frozen = any(self.freeze(key) != key for key in sample)
        try:
            found = list(map(numbers.__getitem__, map(self.freeze, keys) if self.frozen else keys))
        except TypeError:
            if self.frozen:
                raise
            self.frozen = True
            found = list(map(numbers.__getitem__, map(self.freeze, keys)))
        if len(numbers) > known:
            if numbers.get(None, -1) >= known and (self.key or known):
                raise Mistake("noKey" if self.key else "noState", None)
            first = dict(zip(reversed(found), reversed(states)))
            self.states.extend(map(first.__getitem__, range(known, len(numbers))))
        return found

    def columns(self, edges):
        try:
            states, actions, costs = zip(*edges, strict=True) if edges else ((), (), ())
        except (TypeError, ValueError):
            states, actions, costs = zip(*map(triple, edges))
        try:
            # A sum is NaN if any part is.
            if not costs or (min(costs) >= 0 and sum(costs) < 1e308):
                return self.number(states), actions, costs
        except TypeError:
            if all(hasattr(cost, "__float__") for cost in costs):
                raise
        bad = (edge for edge in zip(actions, costs) if not (hasattr(edge[1], "__float__") and 0 <= edge[1] < 1e300))
        raise Mistake("badCost", *map(describe, next(bad)))

    def each(self, function, states, answers):
        """Adds to the answers, or leaves the state that failed as the culprit."""
        before = len(answers)
        try:
            answers.extend(function(states))
        except BaseException:
            self.culprit = states[len(answers) - before]
            raise

    def estimates(self, heuristic, states):
        found = []
        self.each(lambda some: map(self.heuristics[heuristic], some), states, found)
        for state, h in zip(states, found):
            if h != h or not hasattr(h, "__float__"):
                self.culprit = state
                raise Mistake("badEstimate", describe(h))
        return found

    def expand(self, first, count, heuristic):
        """Gives the address of doubles, which python-space.ts reads in this order. A failure changes nothing."""
        sys.stdout = sys.stderr = self.output
        states, known = self.states, len(self.states)
        self.culprit = states[first]
        try:
            lists = list(map(self.rules.moves.of, states[first : first + count]))
            numbers, actions, costs = self.columns(lists[0] if count == 1 else list(chain.from_iterable(lists)))
            try:
                named = list(map(self.actions.__getitem__, actions))
            except TypeError:
                named = [self.actions[text(action)] for action in actions]
            new = states[known:]
            out = [known, len(new), len(numbers), len(self.actions), *map(len, lists), *numbers, *named, *costs]
            self.each(self.goal_flags, new, out)
            if heuristic >= 0:
                out += self.estimates(heuristic, new)
            self.out = array("d", out)
            return self.out.buffer_info()[0]
        except BaseException as error:
            del states[known:]
            while len(self.numbers) > known:
                self.numbers.popitem()
            return self.failed(error)

    def goal_flags(self, states):
        return map(bool, map(self.is_goal, states))

    def new_actions(self):
        fresh = list(islice(reversed(self.actions), len(self.actions) - self.actions_told))
        self.actions_told = len(self.actions)
        return [action if type(action) is str else text(action) for action in reversed(fresh)]

    def at(self, number):
        self.culprit = self.states[number]
        return self.culprit

    def listed(self, edges):
        edges = zip(*self.columns(edges))
        return [{"state": to, "action": text(action), "cost": float(cost)} for to, action, cost in edges]

    def predecessors(self, number):
        return self.listed(self.rules.predecessors(self.at(number)))

    def fingerprint(self, number):
        state = self.at(number)
        return str(hash(self.freeze(self.key(state) if self.key else state)))

    def afresh(self, number):
        return self.listed(self.rules.moves.of(self.at(number)))

    def goal(self, number):
        return bool(self.is_goal(self.at(number)))

    def estimate(self, number, heuristic):
        return repr(float(self.estimates(heuristic, [self.at(number)])[0])).replace("inf", "Infinity")

    def look(self, number):
        state = self.at(number)
        shown = self.rules.show(state) if self.rules.show else None
        shown = state if shown is None else shown
        # An object that prints as several lines draws itself.
        drawn = prints_itself(shown) and not isinstance(shown, str) and "\n" in str(shown)
        return str(shown) if drawn else plain(shown), text(state)

    def text(self, number):
        return text(self.at(number))

    def plain(self, number):
        return plain(self.at(number))

    def key_of(self, number):
        key = self.rules.key(self.at(number)) if self.rules.key else self.at(number)
        return {"number": self.keys[self.freeze(key)], "text": text(key)}

    def size(self):
        return len(self.states)

    def unit(self):
        return self.rules.moves.unit

    def end(self):
        self.states.clear()
        self.numbers.clear()
        self.keys.clear()
