# Drive from S to G. You set off facing east. A step costs 1, and a quarter turn costs what the first line says.
# A state is your row, your column and the way that you face.
import re

first, *rows = [row.rstrip() for row in INPUT.splitlines() if row.strip()] or [""]
form = re.fullmatch(r"\s*turn\s+(\d+)", first.lower())
if not form:
    raise ValueError("Begin with the cost of a turn, on a line such as: turn 3")
TURN = int(form[1])
maze = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
starts, goals = ([cell for cell in maze if maze[cell] in signs] for signs in ("S", "GE"))
if set(maze.values()) - set("# .SGE") or len(starts) != 1 or len(goals) != 1:
    raise ValueError("Give a maze of # for walls, spaces or . for the road, one S, and one G or E.")
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

start = (*starts[0], 0)


def is_goal(state):
    return state[:2] == goals[0]


def successors(state):
    r, c, facing = state
    dr, dc = WAYS[facing]
    if maze.get((r + dr, c + dc), "#") != "#":
        yield (r + dr, c + dc, facing), "ahead", 1
    yield (r, c, (facing - 1) % 4), "left", TURN
    yield (r, c, (facing + 1) % 4), "right", TURN


def heuristic(state):
    """The steps that it would take with no walls."""
    return abs(state[0] - goals[0][0]) + abs(state[1] - goals[0][1])


def show(state):
    r, c, facing = state
    picture = [row.replace("S", " ").replace(".", " ") for row in rows]
    picture[r] = picture[r][:c] + "→↓←↑"[facing] + picture[r][c + 1 :]
    return "\n".join(picture) + "\n"
