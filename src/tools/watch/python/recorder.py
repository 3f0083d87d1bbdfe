"""What hooked code calls. Each hook gives back what the code would have had without it."""

import heapq
import time
from collections import deque

from .copies import BUILTINS, is_brief
from .hooks import PUTS, TAKES
from .log_writer import BACK, ENTER, EXIT, FRONT, HOLDS, LEAVE, NONE, POUR, PUT, READ, REPLACES, SEE
from .log_writer import SEVERAL_ARGUMENTS

TURNS_AN_EVENT = 6
# Code that logs nothing for this many turns of its loops is stopped.
IDLE_TURNS = 50_000
# A `while` that turned this lately is the loop that would not end, and not one inside it.
LATELY = 1000
# Calls through C, as in `@cache`, overflow the browser's own stack not far past this, and the log would be lost with it.
DEEPEST_DECORATED = 200
TURNS_A_GLANCE = 1000
MARKS = {"add", "append", "remove", "discard", "setdefault"}


class Stopped(BaseException):
    pass


class Slot:
    """Stands for a container in `container[key] = value`."""

    def __init__(self, recorder, site, row, holder):
        self.log, self.change, self.site, self.holder = recorder.log, recorder.change, site, holder
        self.table, self.keys = self.log.tables.begun(row, holder)

    def __getitem__(self, key):
        self.log.tables.use(self.site, self.table, 0, (*self.keys, key))
        return self.holder[key]

    def __setitem__(self, key, value):
        log, site, holder, keys = self.log, self.site, self.holder, (*self.keys, key)
        if self.change and self.change.holds_back(site, keys, lambda: holder.__setitem__(key, value)):
            return
        log.tables.use(site, self.table, 1, keys)
        if not isinstance(holder, dict):
            log.stir(site, log.known(holder))
        elif key in holder:
            log.write(PUT, site, log.meet(site, holder).id, key, REPLACES)
        else:
            log.put(site, log.meet(site, holder), key)
        holder[key] = value


class Recorder:
    def __init__(self, limit, seconds=None, change=None):
        """With `seconds`, the code runs that long, and goes on unlogged once the log is full, unless it has a `change`."""
        self.limit, self.change = limit, change
        self.deadline = seconds and time.monotonic() + seconds
        self.kept, self.gathering = [], {}
        self.loading, self.grew, self.caller = True, False, -1
        self.own_queue = object()
        self.begin(None)

    def begin(self, log):
        """The log is None while the code loads, runs an earlier case, or is inside a queue."""
        self.log, self.turns_left = log, self.limit * TURNS_AN_EVENT
        self.idle, self.events_before, self.depth = False, -1, 0
        self.return_line, self.stopped, self.last_while = None, None, None

    def tick(self, line):
        """Raises at every turn once time is up, so that an `except` cannot keep the code going."""
        self.turns_left -= 1
        if self.deadline:
            over = self.stopped or (self.turns_left % TURNS_A_GLANCE == 0 and time.monotonic() > self.deadline)
            if self.log and self.log.full and not self.change:
                self.log = None
        else:
            if self.turns_left % IDLE_TURNS == 0 and self.log:
                self.idle, self.events_before = len(self.log.events) == self.events_before, len(self.log.events)
            over = self.stopped or self.turns_left < 0 or self.idle
        if over or (self.log and self.log.full):
            self.stop(line)

    def stop(self, line):
        if self.last_while and self.last_while[1] - self.turns_left < LATELY:
            line = self.last_while[0]
        self.stopped = self.stopped or {"kind": "cut", "line": line}
        raise Stopped

    def out(self, loop):
        if self.log:
            self.log.out(loop)

    def has(self, site, key, table):
        if self.log:
            self.log.tables.use(site, table, 0, (key,))
        return key in table

    def flag(self, site, node):
        """`node.visited = True`"""
        if self.log:
            self.log.tables.flag(site, node)
        return node

    def estimate(self, value):
        return 0 if self.change and self.change.no_estimate and isinstance(value, (int, float)) else value

    def brief(self, value):
        """An argument that a recursion only passes on is logged if it is small enough to be a board."""
        return value if self.log and is_brief(value) else ...

    def turn(self, line):
        self.last_while = line, self.turns_left
        self.tick(line)

    def back(self, line, value):
        self.return_line = line
        return value

    def keep(self, name, line, value):
        self.kept.append((name, line, value))

    def default(self, name, line, value):
        if self.loading:
            self.keep(name, line, lambda: value)
        return value

    def own(self, site, puts, function, *args):
        """A method that puts or takes, under a name of the learner's own."""
        if not self.log or not hasattr(function, "__func__"):
            return function(*args)
        return self.call_queue(site, function.__self__, puts, args, lambda: function(*args))

    def call(self, site, function, *args):
        log, name, holder = self.log, getattr(function, "__name__", ""), getattr(function, "__self__", None)
        if not log:
            self.grew = self.grew or name in PUTS
        elif function is heapq.heappush or function is heapq.heappop:
            if args and isinstance(args[0], list):
                return self.changed(site, args[0], name, args[1:], lambda: self.call_heap(site, function, args))
        elif function is heapq.heapreplace or function is heapq.heappushpop:
            log.stir(site, log.container(args[0]))
        elif isinstance(holder, BUILTINS) and not hasattr(function, "__func__"):
            if args and (name in MARKS or name == "get"):
                if self.change and self.change.holds_back(site, args[:1], lambda: function(*args)):
                    return None
                log.tables.use(site, holder, int(name != "get"), args[:1])
            if name != "get":
                return self.changed(site, holder, name, args, lambda: self.call_builtin(site, holder, name, function, args))
        elif name in PUTS or name in TAKES:
            if any(hasattr(holder, each) for each in PUTS) and any(hasattr(holder, each) for each in TAKES):
                if hasattr(function, "__func__"):
                    return self.call_queue(site, holder, name in PUTS, args, lambda: function(*args))
        return function(*args)

    def changed(self, site, holder, name, args, run):
        return self.change.call_builtin(site, holder, name, args, run) if self.change else run()

    def call_heap(self, site, function, args):
        container = self.log.meet(site, args[0])
        result = function(*args)
        if function is heapq.heappush:
            self.log.put(site, container, args[1])
        else:
            self.log.take(site, container, result)
        return result

    def call_builtin(self, site, holder, name, function, args):
        log = self.log
        if name in ("extend", "update") and len(args) == 1 and not isinstance(holder, dict):
            return function(self.pour(site, holder, args[0]))
        container = log.meet(site, holder)
        result = function(*args)
        change = len(holder) - container.count
        if change == 1 and name in PUTS:
            log.put(site, container, args[-1], FRONT if name == "appendleft" or args[:-1] == (0,) else NONE)
        elif change == -1 and name == "popitem":
            log.take(site, container, result[0])
        elif change == -1 and (name in ("remove", "discard") or isinstance(holder, dict)):
            log.take(site, container, args[0])
        elif change == -1:
            last = name == "pop" and args in ((), (-1,)) and not isinstance(holder, set)
            log.take(site, container, result, BACK if last else FRONT if name == "popleft" or args == (0,) else NONE)
        return result

    def call_queue(self, site, holder, puts, args, run):
        """A call on a queue whose inside is its own business."""
        log, container = self.log, self.log.container(holder)
        if self.change and puts and not self.change.admits_to_queue(site, holder, args, run):
            return None
        if self.change and not puts:
            run = self.change.taking_from_queue(site, holder, run)
        size = getattr(holder, "qsize", None) or getattr(holder, "__len__", None)
        self.log, self.grew = None, False
        try:
            before = size and size()
            result = run()
            change = size and size() - before
        finally:
            self.log = log
        if puts:
            if change != 1 if size else container.grew and not self.grew:
                log.stir(site, container)
            container.grew = container.grew or self.grew
            log.put(site, container, *((args[0],) if len(args) == 1 else (args, SEVERAL_ARGUMENTS)))
        elif result is not None:
            # What its constructor was given.
            if container.count == 0:
                log.note(SEE, site, container.id)
                log.put(site, container, result, op=HOLDS)
            if size and change != -1 and not self.change:
                log.stir(site, container)
            log.take(site, container, result)
        return result

    def helper(self, site, puts, function, *args):
        """A plain function that puts or takes: `push(heap, entry)`, or `push(entry)` with the heap in its closure."""
        if not self.log:
            return function(*args)
        first = args[0] if args and isinstance(args[0], list) else None
        if first is not None and (not puts or (len(args) > 1 and (len(first) < 2 or self.log.known(first)))):
            self.log.meet(site, first)
            return self.call_queue(site, first, puts, args[1:], lambda: function(*args))
        return self.call_queue(site, self.own_queue, puts, args, lambda: function(*args))

    def pour(self, site, holder, source):
        """Logs what `extend`, `update`, `+=` or `|=` is about to add."""
        log = self.log
        if not log or not isinstance(holder, (list, deque, set)) or source is holder:
            return source
        if self.change and site in self.change.puts:
            source = type(holder)(entry for entry in source if self.change.admits(site, holder, entry))
        container, known, added = log.meet(site, holder), log.known(source), set()

        def note(entry):
            if isinstance(holder, set):
                if entry in holder or entry in added:
                    return entry
                added.add(entry)
            log.put(site, container, entry, known.id if known else 0, POUR)
            return entry

        if hasattr(source, "__next__"):
            return map(note, source)
        for entry in source if isinstance(source, (*BUILTINS, tuple, str)) else ():
            note(entry)
        return source

    def each(self, site, holder, view=None):
        items = getattr(holder, view)() if view else holder
        log = self.log
        if not log or site in log.muted or not isinstance(holder, BUILTINS):
            return items
        container = log.meet(site, holder)
        # A frontier is gone through once.
        if site in container.read:
            log.muted.add(site)
        if holder:
            container.read[site] = 0
        return self.through(log, site, holder, items, view == "items")

    def through(self, log, site, holder, items, paired):
        try:
            for item in items:
                if self.log:
                    log.write(READ, site, log.meet(site, holder).id, item[0] if paired else item, FRONT)
                yield item
        finally:
            if self.log:
                log.note(EXIT, site, 0)

    def gather(self, site, items):
        self.gathering[site] = object()
        return items

    def item(self, site, entry):
        self.tick(None)
        if self.log:
            self.log.put(site, self.log.container(self.gathering[site]), entry)
        return entry

    def at(self, site, row, is_row, holder, index):
        log = self.log
        if not log:
            return holder[index]
        log.tables.index(site, row, is_row, holder, index)
        if site in log.muted:
            return holder[index]
        if hasattr(holder, "default_factory") and index not in holder:
            log.put(site, log.meet(site, holder), index)
        entry = holder[index]
        if type(index) is int and isinstance(holder, (list, deque)):
            container, index = log.meet(site, holder), index % len(holder)
            last, at_end = container.read.get(site), index == len(holder) - 1
            if last != index:
                if last is not None and index != last + 1 and not at_end:
                    log.muted.add(site)
                container.read[site] = index
                log.write(READ, site, container.id, entry, BACK if index and at_end else FRONT)
        return entry

    def slot(self, site, row, holder):
        self.grew = True
        return Slot(self, site, row, holder) if self.log else holder

    def again(self, site, old, made):
        """`queue = queue[1:]`"""
        replaced = self.log and self.log.known(old)
        if replaced and isinstance(made, BUILTINS):
            self.log.meet(site, made, replaced.id)
        return made

    def calling(self, site):
        self.caller = site

    def second(self, _, value):
        return value

    def enter(self, site, args, decorated):
        if decorated and self.depth >= DEEPEST_DECORATED:
            self.stop(None)
        self.tick(None)
        self.depth += 1
        if self.log:
            self.log.write(ENTER, site, 0, args, self.caller)
        self.caller = -1

    def leave(self, site):
        self.depth -= 1
        if self.log:
            self.log.note(LEAVE, site, 0)
