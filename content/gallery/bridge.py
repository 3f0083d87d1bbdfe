# The bridge holds two, who need the torch and walk at the slower one's pace.
# A state is the side that each walker is on, and then the torch's: 0 is near, and 1 is far.
from itertools import combinations

words = INPUT.replace(",", " ").split()
if not words or not all(word.isdecimal() for word in words):
    raise ValueError("Give each walker's time in whole minutes, as in: 1 2 5 10")
TIMES = [int(word) for word in words]
TORCH = len(TIMES)

start = (0,) * (len(TIMES) + 1)


def is_goal(sides):
    return all(sides)


def successors(sides):
    here = [i for i in range(len(TIMES)) if sides[i] == sides[TORCH]]
    for party in [*combinations(here, 1), *combinations(here, 2)]:
        after = tuple(1 - side if i in party or i == TORCH else side for i, side in enumerate(sides))
        times = [TIMES[i] for i in party]
        yield after, "+".join(map(str, times)) + (" back" if sides[TORCH] else " over"), max(times)


def heuristic(sides):
    """The slowest who is still to cross."""
    return max((time for time, side in zip(TIMES, sides) if side == 0), default=0)


def show(sides):
    near, far = ([name if side == bank else "" for name, side in zip([*TIMES, "★"], sides)] for bank in (0, 1))
    return [near, ["" if i == TORCH // 2 else "~" for i in range(len(sides))], far]
