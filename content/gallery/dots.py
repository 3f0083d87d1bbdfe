# Visit every dot in the maze, in the fewest steps.
# A state is where you are and which dots are left. The place alone would not do.
rows = [row.rstrip() for row in INPUT.splitlines() if row.strip()]
maze = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}


def cells(signs):
    return frozenset(cell for cell, sign in maze.items() if sign in signs)


FLOOR = cells(" .@PS")
if len(FLOOR | cells("#%")) < len(maze) or len(cells("@PS")) != 1:
    raise ValueError("Give a maze of # or % for walls, . for dots, spaces, and one @, P or S for you.")
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

start = (min(cells("@PS")), cells("."))


def is_goal(state):
    return not state[1]


def successors(state):
    (r, c), dots = state
    for name, (dr, dc) in WAYS.items():
        ahead = (r + dr, c + dc)
        if ahead in FLOOR:
            yield (ahead, dots - {ahead}), name, 1


def heuristic(state):
    """A step takes one dot at most. Can you do better?"""
    return len(state[1])


def show(state):
    def sign(cell):
        return "@" if cell == state[0] else "." if cell in state[1] else " " if cell in FLOOR else "#"

    return ["".join(sign((r, c)) for c in range(len(row))) for r, row in enumerate(rows)]
