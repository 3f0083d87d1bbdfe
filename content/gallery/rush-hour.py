# Slide cars along their lanes until A is at the right edge. A slide of any length is one move.
# A state is the board as text. The first board is Michael Fogleman's.
import re

rows = INPUT.replace("o", ".").replace("x", "#").replace("/", " ").split()
if len(rows) == 1 and len(rows[0]) == 36:
    rows = re.findall(".{6}", rows[0])
start = "\n".join(rows)
if not re.fullmatch(r"[A-Z.#\n]+", start) or len(set(map(len, rows))) > 1 or "AA" not in start:
    raise ValueError("Give rows of one length: capitals for cars, AA for yours, . for a gap and # for a wall.")

DOWN = len(rows[0]) + 1
WAYS = {}
for car in sorted(set(start) - set(".#\n")):
    cells = [i for i, sign in enumerate(start) if sign == car]
    gaps = {b - a for a, b in zip(cells, cells[1:])}
    if gaps not in ({1}, {DOWN}):
        raise ValueError(f"Car {car} must be one straight line of two cells or more.")
    WAYS[car] = {"left": -1, "right": 1} if gaps == {1} else {"up": -DOWN, "down": DOWN}


def is_goal(board):
    return board.rindex("A") % DOWN == DOWN - 2


def successors(board):
    for car, ways in WAYS.items():
        for name, step in ways.items():
            back, front = sorted((board.index(car), board.rindex(car)), reverse=step < 0)
            after, n = list(board), 1
            while 0 <= front + n * step < len(board) and board[front + n * step] == ".":
                after[front + n * step], after[back + (n - 1) * step] = car, "."
                yield "".join(after), f"{car} {name} {n}", 1
                n += 1


def heuristic(board):
    """Each car in the way has to move, and then so does A."""
    ahead = board[board.rindex("A") + 1 :].split("\n")[0]
    return len(set(ahead) - {"."}) + 1 if ahead else 0
