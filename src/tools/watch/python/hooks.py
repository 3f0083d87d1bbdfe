"""Adds calls of the recorder to a learner's syntax tree. Every node keeps its line."""

import ast
import re

HOOK = "_tilepath_"
PUTS = {"append", "appendleft", "add", "push", "put", "put_nowait", "enqueue", "insert", "offer", "heappush"}
TAKES = {"pop", "popleft", "popitem", "get", "get_nowait", "dequeue", "poll", "extract_min", "remove", "heappop"}
OF_NOTE = PUTS | TAKES | {"discard", "extend", "extendleft", "update", "heapreplace", "heappushpop"}
PUT_FUNCTION = re.compile(r"(heap|pq|queue)?_?(push|insert|enqueue)_?(heap)?$", re.I)
TAKE_FUNCTION = re.compile(r"(heap|pq|queue)?_?(pop|poll|dequeue|extract)_?(heap|min)?$", re.I)


def hook(node, method, *args):
    args = [arg if isinstance(arg, ast.AST) else ast.Constant(arg) for arg in args]
    return ast.copy_location(ast.Call(ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load()), args, []), node)


def statement(node, method, *args):
    return ast.copy_location(ast.Expr(hook(node, method, *args)), node)


def called_name(node):
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None) if isinstance(node, ast.Call) else None


def calls_itself(function, node):
    if called_name(node) != function.name:
        return False
    return isinstance(node.func, ast.Name) or getattr(node.func.value, "id", None) == "self"


class Hooks(ast.NodeTransformer):
    def __init__(self, tree):
        self.lines = []
        self.self_calls = set()
        nodes = list(ast.walk(tree))
        own = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
        pairs = [[name for name in own if pattern.match(name)] for pattern in (PUT_FUNCTION, TAKE_FUNCTION)]
        self.helpers = {name: names is pairs[0] for names in pairs for name in names} if all(pairs) else {}
        self.aliases = {node.asname for node in nodes if isinstance(node, ast.alias) and node.name in OF_NOTE}

    def site(self, node):
        self.lines.append(node.lineno)
        return len(self.lines) - 1

    def each(self, node):
        if isinstance(node, (ast.Tuple, ast.List, ast.Constant)) or called_name(node) == "range":
            return node
        if called_name(node) == "enumerate" and node.args:
            node.args[0] = self.each(node.args[0])
            return node
        if called_name(node) in ("items", "keys") and isinstance(node.func, ast.Attribute) and not node.args:
            return hook(node, "each", self.site(node), node.func.value, node.func.attr)
        return hook(node, "each", self.site(node), node)

    def visit_For(self, node):
        self.generic_visit(node)
        node.iter = self.each(node.iter)
        node.body.insert(0, statement(node, "tick", node.lineno))
        return node

    def visit_While(self, node):
        self.generic_visit(node)
        node.body.insert(0, statement(node, "turn", node.lineno))
        return node

    def visit_ListComp(self, node):
        self.generic_visit(node)
        # With one loop, it makes no level out of another.
        if len(node.generators) > 1:
            site = self.site(node.elt)
            first = node.generators[0]
            first.iter = hook(node, "gather", site, self.each(first.iter))
            node.elt = hook(node.elt, "item", site, node.elt)
        return node

    visit_SetComp = visit_GeneratorExp = visit_ListComp

    def visit_Call(self, node):
        self.generic_visit(node)
        name = called_name(node)
        if node in self.self_calls:
            return hook(node, "second", hook(node, "calling", self.site(node)), node)
        if node.keywords:
            return node
        if name in self.helpers and isinstance(node.func, ast.Name):
            return hook(node, "helper", self.site(node), self.helpers[name], node.func, *node.args)
        if name in OF_NOTE or name in self.aliases - {None}:
            return hook(node, "call", self.site(node), node.func, *node.args)
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if any(isinstance(part, (ast.Slice, ast.Starred)) for part in ast.walk(node.slice)):
            return node
        if isinstance(node.ctx, ast.Load):
            return hook(node, "at", self.site(node), node.value, node.slice)
        if isinstance(node.ctx, ast.Store):
            node.value = hook(node, "slot", self.site(node), node.value)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.op, (ast.Add, ast.BitOr)) and not isinstance(node.value, ast.Constant):
            if isinstance(node.target, ast.Name):
                node.value = hook(node, "pour", self.site(node), ast.Name(node.target.id, ast.Load()), node.value)
        return node

    def visit_Assign(self, node):
        name = getattr(node.targets[0], "id", None)
        # A name inside a comprehension may be the comprehension's own.
        names = [each for each in ast.walk(node.value) if getattr(each, "id", None) == name]
        derived = name and names and all(isinstance(each.ctx, ast.Load) for each in names)
        self.generic_visit(node)
        if derived and not isinstance(node.value, (ast.Lambda, ast.IfExp)):
            node.value = hook(node, "again", self.site(node), ast.Name(name, ast.Load()), node.value)
        return node

    def visit_Return(self, node):
        self.generic_visit(node)
        node.value = hook(node, "back", node.lineno, node.value)
        return node

    def visit_FunctionDef(self, node):
        inside = list(ast.walk(node))
        calls = [each for each in inside if calls_itself(node, each)]
        self.self_calls.update(calls)
        node.body = self.generic_visit(ast.Module(node.body, [])).body
        params = node.args.posonlyargs + node.args.args
        for index, default in enumerate(node.args.defaults):
            name = params[index - len(node.args.defaults)].arg
            node.args.defaults[index] = hook(default, "default", name, default.lineno, default)
        if calls and not any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in inside):
            site = self.site(node)
            names = [ast.Name(param.arg, ast.Load()) for param in params if param.arg != "self"]
            body = ast.copy_location(ast.Try(node.body, [], [], [statement(node, "leave", site)]), node)
            node.body = [statement(node, "enter", site, ast.Tuple(names, ast.Load()), bool(node.decorator_list)), body]
        return node

    def visit_AnnAssign(self, node):
        node.value = node.value and self.visit(node.value)
        return node


def lasting_names(body, prefix=""):
    """The variables of a module and its classes, with their lines."""
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from lasting_names(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            for target in getattr(node, "targets", None) or [node.target]:
                for name in getattr(target, "elts", [target]):
                    if isinstance(name, ast.Name) and not name.id.startswith("__"):
                        yield prefix + name.id, node.lineno


def add_hooks(source):
    """The hooked tree, and the line of each site."""
    tree = ast.parse(source)
    lasting = list(lasting_names(tree.body))
    hooks = Hooks(tree)
    hooks.visit(tree)
    for name, line in lasting:
        tree.body += ast.parse(f"{HOOK}.keep({name!r}, {line}, lambda: {name})").body
    return ast.fix_missing_locations(tree), hooks.lines
