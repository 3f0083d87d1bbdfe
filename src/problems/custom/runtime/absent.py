"""Lets a project import the usual packages for drawing and numbers, which are not here. Only a use of one fails."""

import importlib.machinery
import math
import sys
import types
import typing

PACKAGES = """numpy scipy pandas sortedcontainers matplotlib seaborn plotly networkx graphviz pygame tkinter turtle PIL
    IPython ipywidgets tqdm colorama termcolor tabulate psutil resource""".split()
# On plain numbers, NumPy's are the same. aima-python's straight-line distance uses one.
AS_IN_MATH = "inf pi e sqrt hypot exp sin cos".split()


class Absent(types.ModuleType):
    __path__ = __all__ = []

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        if self.__name__ == "numpy" and name in AS_IN_MATH:
            return getattr(math, name)
        return Absent(f"{self.__name__}.{name}")

    def __mro_entries__(self, _):
        return (type(self.__name__, (), {"__init__": self}),)

    def fail(self, *_, **__):
        raise ModuleNotFoundError(f"{self.__name__} is not here: there is only Python's standard library")

    __call__ = __bool__ = __eq__ = __iter__ = __getitem__ = fail
    __hash__ = object.__hash__


class Finder:
    def find_spec(self, name, *_):
        return importlib.machinery.ModuleSpec(name, self) if name.partition(".")[0] in PACKAGES else None

    def create_module(self, spec):
        return Absent(spec.name)

    def exec_module(self, _):
        pass


sys.meta_path.append(Finder())
sys.modules.setdefault("typing_extensions", typing)
