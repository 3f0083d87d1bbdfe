"""Numbers a learner's states, and answers for many at once, since each call from JavaScript is dear."""

import gc
import io
import json
import signal
import struct
import sys
import traceback
from array import array
from collections import defaultdict
from itertools import chain, cycle, islice
from operator import itemgetter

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


def look_up(table, keys):
    """Several times as fast as a loop."""
    return itemgetter(*keys)(table) if len(keys) > 1 else [table[key] for key in keys]


def newest(table, count):
    return list(islice(reversed(table), count))[::-1]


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
        self.is_goal = rules.is_goal or (lambda state: not goalless and self.number([state])[0] == goal[0])
        return {"heuristics": list(rules.heuristics), "backwards": backwards, "keyed": bool(rules.key), **ends}, *goal

    def number(self, states):
        numbers, known = self.numbers, len(self.states)
        keys = [self.key(state) for state in states] if self.key else states
        if not self.frozen and keys:
            # An object that goes by identity can be hashed too, so a sample is looked at.
            sample = keys if known < TERMS["CLOSELY"] else keys[:1] if len(keys) > 64 or known % 16 == 0 else ()
            self.frozen = any(self.freeze(key) != key for key in sample)
        try:
            found = look_up(numbers, [self.freeze(key) for key in keys] if self.frozen else keys)
        except TypeError:
            if self.frozen:
                raise
            self.frozen = True
            found = look_up(numbers, [self.freeze(key) for key in keys])
        if len(numbers) > known:
            if numbers.get(None, -1) >= known and (self.key or known):
                raise Mistake("noKey" if self.key else "noState", None)
            if self.key or self.frozen:
                self.states += look_up(dict(zip(reversed(found), reversed(states))), range(known, len(numbers)))
            else:
                self.states += newest(numbers, len(numbers) - known)
        return found

    def columns(self, edges):
        try:
            states, actions, costs = zip(*edges, strict=True) if edges else ((), (), ())
        except (TypeError, ValueError):
            states, actions, costs = zip(*map(triple, edges))
        # Most often they all cost the same, and one will do.
        costs = costs[:1] if costs and costs.count(costs[0]) == len(costs) else costs
        try:
            # A sum is NaN if any part is.
            if not costs or (min(costs) >= 0 and sum(costs) < 1e308):
                return self.number(states), actions, costs
        except TypeError:
            if all(hasattr(cost, "__float__") for cost in costs):
                raise
        bad = (edge for edge in zip(actions, costs) if not (hasattr(edge[1], "__float__") and 0 <= edge[1] < 1e300))
        raise Mistake("badCost", *map(describe, next(bad)))

    def estimates(self, heuristic, states):
        own, found = self.heuristics[heuristic], []
        for self.culprit in states:
            found.append(h := own(self.culprit))
            if h != h or not hasattr(h, "__float__"):
                raise Mistake("badEstimate", describe(h))
        return found

    def expand(self, first, count, heuristic):
        """Gives the address of whole numbers and then doubles, which python-space.ts reads. A failure changes nothing."""
        sys.stdout = sys.stderr = self.output
        states, known, of, is_goal = self.states, len(self.states), self.rules.moves.of, self.is_goal
        self.culprit = states[first]
        # The edges of many states outlive a round of the collector, which then looks at each for nothing.
        if count > 1:
            gc.disable()
        try:
            lists = [of(state) for state in states[first : first + count]]
            numbers, actions, costs = self.columns(lists[0] if count == 1 else list(chain.from_iterable(lists)))
            try:
                named = look_up(self.actions, actions)
            except TypeError:
                named = [self.actions[text(action)] for action in actions]
            new = states[known:]
            goals = [number for number, self.culprit in enumerate(new, known) if is_goal(self.culprit)]
            hs = self.estimates(heuristic, new) if heuristic >= 0 else ()
            head = known, len(new), len(numbers), len(self.actions), len(goals), len(costs)
            wholes = [*head, *map(len, lists), *numbers, *named, *goals]
            self.out = array("i", struct.Struct(f"{len(wholes)}i{len(costs) + len(hs)}d").pack(*wholes, *costs, *hs))
            return self.out.buffer_info()[0]
        except BaseException as error:
            del states[known:]
            while len(self.numbers) > known:
                self.numbers.popitem()
            return self.failed(error)
        finally:
            lists = actions = None
            gc.enable()

    def new_actions(self):
        fresh = newest(self.actions, len(self.actions) - self.actions_told)
        self.actions_told = len(self.actions)
        return [action if type(action) is str else text(action) for action in fresh]

    def at(self, number):
        self.culprit = self.states[number]
        return self.culprit

    def listed(self, edges):
        numbers, actions, costs = self.columns(edges)
        edges = zip(numbers, actions, cycle(costs))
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
