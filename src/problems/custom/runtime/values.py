"""Compares a learner's states by value, and turns them into text and plain data."""

import dataclasses
import enum
import math
import types
from collections import deque
from collections.abc import Mapping, Set
from itertools import islice

ATOMS = {int, str, float, bool, bytes, type(None)}
# Each of these is equal only to itself.
SINGULAR = (type, enum.Enum, types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)
DEEPEST, MOST_PARTS, LONGEST_CHAIN = 8, 5000, 40


def fields_of(value):
    if dataclasses.is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in dataclasses.fields(value) if each.compare}
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    return {**{name: getattr(value, name) for name in slots if hasattr(value, name)}, **getattr(value, "__dict__", {})}


class Circular(Exception):
    pass


class Equal:
    """Stands for an object that has `__eq__` and no `__hash__`. It is hashed by the fields that `__eq__` names."""

    def __init__(self, value, freeze):
        fields = fields_of(value)
        named = getattr(getattr(type(value).__eq__, "__code__", None), "co_names", ())
        self.value = value
        self.hash = hash(freeze({name: fields[name] for name in fields if name in named} or fields))

    def __hash__(self):
        return self.hash

    def __eq__(self, other):
        return type(other) is Equal and self.value == other.value


class Freezer:
    """Makes a value hashable, and equal to others by value. One that is both already comes out equal to itself."""

    def __init__(self):
        # Objects of these classes lead back to themselves, as a graph's nodes do, so they go by identity.
        self.circular = set()
        self.open = []

    def freeze(self, value):
        kind = type(value)
        if kind in ATOMS:
            return value
        if kind is tuple or kind is list or kind is deque or (isinstance(value, tuple) and kind.__eq__ is tuple.__eq__):
            items = tuple(value if ATOMS.issuperset(map(type, value)) else self.each(value))
            return items if isinstance(value, tuple) else (kind, items)
        if kind is set or kind is frozenset:
            return frozenset(value if ATOMS.issuperset(map(type, value)) else self.each(value))
        if isinstance(value, SINGULAR) or kind in self.circular:
            return value
        if kind.__hash__ is not None and kind.__eq__ is not object.__eq__ and not self.holds_objects(value):
            return value
        if isinstance(value, Mapping):
            return dict, frozenset(zip(self.each(value), self.each(value.values())))
        if isinstance(value, (list, deque, bytearray)) or kind.__module__ == "array":
            return kind, tuple(self.each(value))
        if isinstance(value, Set):
            return frozenset(self.each(value))
        return self.of_object(value)

    def each(self, values):
        # Recursion through `map` would fill the browser's stack, which Python cannot survive.
        return [self.freeze(value) for value in values]

    def of_object(self, value):
        kind = type(value)
        if kind.__hash__ is not None and (id(value) in self.open or len(self.open) > LONGEST_CHAIN):
            self.circular.add(kind)
            raise Circular
        outermost = not self.open
        self.open.append(id(value))
        try:
            if kind.__eq__ is not object.__eq__ and not has_made_eq(value):
                return Equal(value, self.freeze)
            fields = fields_of(value)
            return (kind, self.freeze(fields)) if fields or kind.__module__ != "builtins" else value
        except Circular:
            if not outermost:
                raise
        finally:
            self.open.pop()
        return self.freeze(value)

    def holds_objects(self, value):
        """A frozen dataclass is hashed by its fields, which may be lists, or objects that go by identity."""
        return has_made_eq(value) and self.each(fields := list(fields_of(value).values())) != fields


def has_made_eq(value):
    code = getattr(type(value).__eq__, "__code__", None)
    return dataclasses.is_dataclass(value) and code is not None and code.co_filename.startswith("<")


def in_order(items):
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)


def prints_itself(value):
    return type(value).__str__ is not object.__str__


def plain(whole):
    """A value as plain data, cut short where it is huge, deep or circular."""
    left = MOST_PARTS

    def part(value, depth):
        nonlocal left
        left -= 1
        if left < 0 or depth > DEEPEST:
            return "…"
        if isinstance(value, enum.Enum):
            return value.name
        if value is None or isinstance(value, (str, bool)):
            return value
        if isinstance(value, (int, float)):
            return value if abs(value) < 2**53 and math.isfinite(value) else str(value)
        if isinstance(value, (tuple, list, deque, Set, bytes, bytearray, range)):
            items = in_order(value) if isinstance(value, Set) else value
            return [part(item, depth + 1) for item in islice(items, left + 1)]
        fields = value if isinstance(value, Mapping) else not isinstance(value, SINGULAR) and fields_of(value)
        if not fields and fields != {}:
            return str(value)
        return {str(name): part(item, depth + 1) for name, item in islice(fields.items(), left + 1)}

    return part(whole, 0)


def text(value, depth=0):
    """As Python prints it, but with sets in order, and an object's fields in place of its address."""
    kind = type(value)
    if depth > DEEPEST // 2 and kind not in ATOMS:
        return "…"

    def each(items):
        return ", ".join(text(item, depth + 1) for item in islice(items, MOST_PARTS))

    if kind is tuple:
        return f"({each(value)}{',' * (len(value) == 1)})"
    if kind is list:
        return f"[{each(value)}]"
    if kind is set or kind is frozenset:
        return f"{{{each(in_order(value))}}}"
    if kind in ATOMS:
        return repr(value) if depth else str(value)
    if prints_itself(value) or kind.__repr__ is not object.__repr__:
        return str(value)
    return f"{kind.__name__}({', '.join(f'{name}={text(item, depth + 1)}' for name, item in fields_of(value).items())})"


def describe(value):
    """For a message, where text has to be told from a number."""
    return text(value, 1)[:120]
