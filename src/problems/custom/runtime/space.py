"""Numbers a learner's states, and answers for many at once, since each call from JavaScript is dear."""

import io
import json
import signal
import sys
import traceback
from array import array
from collections import defaultdict
from itertools import cycle, islice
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


def checked(costs, actions):
    """Most often they all cost the same, and then only one is given."""
    costs = costs[:1] if costs and costs.count(costs[0]) == len(costs) else costs
    try:
        # A sum is NaN if any part is.
        if not costs or (min(costs) >= 0 and sum(costs) < 1e308):
            return costs
    except TypeError:
        if all(hasattr(cost, "__float__") for cost in costs):
            raise
    bad = (edge for edge in zip(actions, costs) if not (hasattr(edge[1], "__float__") and 0 <= edge[1] < 1e300))
    raise Mistake("badCost", *map(describe, next(bad)))


class Space:
    """Its public methods give None if they fail, and `fault` then says why."""

    def __init__(self, terms, printer):
        TERMS.update(json.loads(terms))
        self.output = capture(printer)
        self.states, self.numbers, self.keys = [], {}, numbering()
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
        fault = error.fault() if isinstance(error, Mistake) else fault_of(error)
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
        backwards = rules.goal is not MISSING and rules.predecessors.of is not None
        goalless = rules.goal is MISSING and not rules.is_goal
        self.culprit = rules.starts[0]
        ends = {"starts": max(self.number(rules.starts)) + 1, "goalless": goalless}
        self.goals = self.number([rules.goal]) if backwards or not (rules.is_goal or goalless) else []
        return {"heuristics": list(rules.heuristics), "backwards": backwards, "keyed": bool(rules.key), **ends}, *self.goals

    def number(self, states):
        return self.follow([None], lambda _: [(state, "", 0) for state in states])[1]

    def edges(self, sources, moves):
        try:
            return self.follow(sources, moves.of)
        except Mistake as mistake:
            mistake.author = mistake.author or moves.authors.get(mistake.what, moves.author)
            raise

    def follow(self, sources, edges_of):
        """Where each source's edges end, and their states' numbers, actions and costs.

        A search spends its time in this loop, so it makes no call that it can do without.
        """
        states, numbers, known = self.states, self.numbers, len(self.states)
        ends, found, actions, costs = [], [], [], []
        closely, as_they_are = known < TERMS["CLOSELY"], False
        for source in sources:
            for edge in edges_of(source):
                try:
                    state, action, cost = edge
                except (TypeError, ValueError):
                    state, action, cost = triple(edge)
                key = state
                if not as_they_are:
                    key = self.key(state) if self.key else state
                    # An object that goes by identity can be hashed too, so a sample is looked at.
                    if not self.frozen and (closely or not found):
                        self.frozen = self.freeze(key) != key
                    key = self.freeze(key) if self.frozen else key
                    as_they_are = not (self.key or self.frozen or closely)
                try:
                    number = numbers.get(key)
                except TypeError:
                    if self.frozen:
                        raise
                    self.frozen, as_they_are = True, False
                    number = numbers.get(key := self.freeze(key))
                if number is None:
                    if key is None and (self.key or known):
                        raise Mistake("noKey" if self.key else "noState", None, author=self.key)
                    number = numbers[key] = len(states)
                    states.append(state)
                found.append(number)
                actions.append(action)
                costs.append(cost)
            ends.append(len(found))
        return ends, found, actions, checked(costs, actions)

    def estimates(self, heuristic, states):
        own, found = self.heuristics[heuristic], []
        for self.culprit in states:
            found.append(h := own(self.culprit))
            if h != h or not hasattr(h, "__float__"):
                raise Mistake("badEstimate", describe(h))
        return found

    def expand(self, first, count, heuristic):
        """Gives the address of the whole numbers that python-space.ts reads. A failure changes nothing."""
        sys.stdout = sys.stderr = self.output
        states, known, is_goal = self.states, len(self.states), self.rules.is_goal
        self.culprit = states[first]
        try:
            ends, found, actions, costs = self.edges(states[first : first + count], self.rules.moves)
            try:
                named = look_up(self.actions, actions)
            except TypeError:
                named = [self.actions[text(action)] for action in actions]
            new = states[known:]
            # A `goal` that stands for the test has had its number from the start.
            goals = [number for number, self.culprit in enumerate(new, known) if is_goal(self.culprit)] if is_goal else ()
            self.doubles = array("d", costs + self.estimates(heuristic, new) if heuristic >= 0 else costs)
            head = known, len(new), len(self.actions), len(goals), len(costs), self.doubles.buffer_info()[0]
            # Python fills an unsigned array more cheaply than a signed one.
            self.wholes = array("I", [*head, *ends, *found, *named, *goals])
            return self.wholes.buffer_info()[0]
        except BaseException as error:
            del states[known:]
            while len(self.numbers) > known:
                self.numbers.popitem()
            return self.failed(error)

    def new_actions(self):
        fresh = list(islice(reversed(self.actions), len(self.actions) - self.actions_told))[::-1]
        self.actions_told = len(self.actions)
        return [action if type(action) is str else text(action) for action in fresh]

    def at(self, number):
        self.culprit = self.states[number]
        return self.culprit

    def listed(self, number, moves):
        _, numbers, actions, costs = self.edges([self.at(number)], moves)
        edges = zip(numbers, actions, cycle(costs))
        return [{"state": to, "action": text(action), "cost": float(cost)} for to, action, cost in edges]

    def predecessors(self, number):
        return self.listed(number, self.rules.predecessors)

    def fingerprint(self, number):
        state = self.at(number)
        return str(hash(self.freeze(self.key(state) if self.key else state)))

    def afresh(self, number):
        return self.listed(number, self.rules.moves)

    def goal(self, number):
        return bool(self.rules.is_goal(self.at(number))) if self.rules.is_goal else number in self.goals

    def check_goal_test(self):
        self.rules.check_goal_test(self.states)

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
