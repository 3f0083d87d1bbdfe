# Push every box onto a target, in the fewest steps.
# A state is where you are and where the boxes are. Walls and targets never move, so they are left out.
import re

rows = [row for row in INPUT.splitlines() if row.strip() and not re.match(r"\s*(;|\w+:)", row)]
level = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row.rstrip())}


def cells(signs):
    return frozenset(cell for cell, sign in level.items() if sign in signs)


FLOOR, TARGETS = cells(" -_@+$*."), cells(".*+")
if len(FLOOR | cells("#")) < len(level) or len(cells("@+")) != 1:
    raise ValueError("Give one level: # wall, @ you, $ box, . target, * box on a target, + you on one.")
if len(cells("$*")) != len(TARGETS):
    raise ValueError(f"Boxes and targets must be as many, but there are {len(cells('$*'))} and {len(TARGETS)}.")
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

start = (min(cells("@+")), cells("$*"))


def is_goal(state):
    return state[1] == TARGETS


def successors(state):
    (r, c), boxes = state
    for name, (dr, dc) in WAYS.items():
        ahead, beyond = (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)
        if ahead in FLOOR and ahead not in boxes:
            yield (ahead, boxes), name, 1
        elif ahead in boxes and beyond in FLOOR and beyond not in boxes:
            yield (ahead, boxes - {ahead} | {beyond}), f"push {name}", 1


def heuristic(state):
    """Each box has at least as far to go as its nearest target."""
    return sum(min(abs(r - tr) + abs(c - tc) for tr, tc in TARGETS) for r, c in state[1])


def show(state):
    def sign(cell):
        signs = "@+" if cell == state[0] else "$*" if cell in state[1] else " ." if cell in FLOOR else "##"
        return signs[cell in TARGETS]

    return ["".join(sign((r, c)) for c in range(len(row.rstrip()))) for r, row in enumerate(rows)]
