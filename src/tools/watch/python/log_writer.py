"""The log of one call, as `log.ts` describes it."""

import marshal
from collections import deque

PUT, TAKE, READ, SEE, HOLDS, POUR, STIR, ENTER, LEAVE = range(9)
NONE, FRONT, BACK, SEVERAL_ARGUMENTS, REPLACES = range(5)
BUILTINS = (list, deque, set, frozenset, dict)
DEEPEST = 4
LONGEST = 200
# A search that takes from its frontier this much less often than the log has room for is going round in circles.
EVENTS_A_TAKE = 20
# A site that reads more entries than this that were never put anywhere is not reading a frontier.
MOST_STRAYS = 12


def copy_of(value, depth=0):
    """The value as it would be written, and as JSON."""
    if value is None or isinstance(value, (str, bool)):
        return repr(value), value
    if isinstance(value, (int, float)):
        return (repr(value), value) if abs(value) < 2**53 else ("inf" if isinstance(value, float) else "…", "…")
    if depth == DEEPEST or callable(value) or (isinstance(value, (*BUILTINS, tuple)) and len(value) > LONGEST):
        return "…", "…"
    if isinstance(value, (list, tuple, deque, set, frozenset, bytes)):
        parts = [copy_of(item, depth + 1) for item in value]
        left, right = "()" if isinstance(value, tuple) else "{}" if isinstance(value, (set, frozenset)) else "[]"
        comma = "," if left == "(" and len(parts) == 1 else ""
        return left + ", ".join(text for text, _ in parts) + comma + right, [part for _, part in parts]
    if isinstance(value, dict):
        parts = {key: copy_of(item, depth + 1) for key, item in value.items()}
        text = "{" + ", ".join(f"{key!r}: {text}" for key, (text, _) in parts.items()) + "}"
    else:
        names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
        parts = {name: copy_of(getattr(value, name, None), depth + 1) for name in names}
        text = f"{type(value).__name__}({', '.join(f'{name}={text}' for name, (text, _) in parts.items())})"
    return text, {str(key): part for key, (_, part) in parts.items()}


class Container:
    __slots__ = ("id", "holder", "count", "grew", "stirred", "read")

    def __init__(self, number, holder):
        # Keeping the holder alive keeps its address its own.
        self.id, self.holder, self.count, self.grew, self.stirred, self.read = number, holder, 0, False, False, {}


class LogWriter:
    """It checks each container's real size before every event."""

    def __init__(self, limit):
        self.limit = limit
        self.events, self.values, self.muted = [], [], set()
        self.by_bytes, self.by_text, self.identities, self.containers, self.takes = {}, {}, {}, {}, {}
        self.ever_put, self.strays, self.full = set(), {}, False

    def copy(self, entry):
        text, value = copy_of(entry)
        if text not in self.by_text:
            self.by_text[text] = len(self.values)
            self.values.append((text, value))
        return self.by_text[text]

    def write(self, op, site, container, entry, detail=NONE):
        try:
            # Far quicker than copying, and most values have been seen before.
            key = marshal.dumps(entry, 2)
            known = self.by_bytes.get(key)
            if known is None:
                try:
                    hash(entry)
                    changes = False
                except TypeError:
                    changes = True
                known = self.by_bytes[key] = self.copy(entry), changes
        except ValueError:
            known = self.copy(entry), True
        value, changes = known
        identity = self.identities.setdefault(id(entry), (len(self.identities) + 1, entry))[0] if changes else 0
        self.events.append((op, site, container, value, identity, detail))
        if op == READ:
            if (-identity or value) not in self.ever_put:
                self.strays[site] = self.strays.get(site, 0) + 1
                if self.strays[site] > MOST_STRAYS:
                    self.muted.add(site)
        elif op == PUT or op == POUR or (op == HOLDS and detail):
            self.ever_put.add(-identity or value)
        if len(self.events) > self.limit:
            self.full = True

    def note(self, op, site, container, detail=NONE):
        self.events.append((op, site, container, -1, 0, detail))

    def known(self, holder):
        return self.containers.get(id(holder))

    def container(self, holder):
        container = self.containers.get(id(holder))
        if container is None:
            container = self.containers[id(holder)] = Container(len(self.containers) + 1, holder)
        return container

    def meet(self, site, holder, replaced=0):
        """Logs all that it holds, if that is not what the log says."""
        container = self.container(holder)
        if container.count != len(holder):
            self.note(SEE, site, container.id, replaced)
            for entry in holder:
                self.write(HOLDS, site, container.id, entry, replaced)
            container.count = len(holder)
            container.read.clear()
        return container

    def put(self, site, container, entry, detail=NONE, op=PUT):
        container.count += 1
        self.write(op, site, container.id, entry, detail)

    def take(self, site, container, entry, detail=NONE):
        container.count -= 1
        container.read.clear()
        self.write(TAKE, site, container.id, entry, detail)
        self.takes[site] = self.takes.get(site, 0) + 1
        if self.takes[site] > self.limit / EVENTS_A_TAKE:
            self.full = True

    def stir(self, site, container):
        if container and not container.stirred:
            container.stirred = True
            self.note(STIR, site, container.id)
