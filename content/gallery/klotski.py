# Slide blocks, a cell at a time, until the largest covers the middle of the bottom row.
# A state is the board as text. Blocks of one shape are alike, and key() says so.
import re

rows = INPUT.replace("/", " ").split()
start = "\n".join(rows)
if not re.fullmatch(r"[A-Za-z.#\n]+", start) or len(set(map(len, rows))) > 1:
    raise ValueError("Give rows of one length: a letter for each block, . for a gap and # for a wall.")

WIDTH = len(rows[0])
WAYS = {"up": -WIDTH - 1, "down": WIDTH + 1, "left": -1, "right": 1}
BLOCKS = sorted(set(start) - set(".#\n"))
SHAPES = {block: [i - start.index(block) for i, sign in enumerate(start) if sign == block] for block in BLOCKS}
ALIKE = str.maketrans({block: next(b for b in BLOCKS if SHAPES[b] == SHAPES[block]) for block in BLOCKS})
largest = [block for block in BLOCKS if len(SHAPES[block]) == max(map(len, SHAPES.values()))]
if len(largest) != 1:
    raise ValueError("One block must be larger than all the others.")


def is_goal(board):
    bottom = board[-WIDTH:]
    return bottom[(WIDTH - 1) // 2] == bottom[WIDTH // 2] == largest[0]


def successors(board):
    for block, shape in SHAPES.items():
        cells = [board.index(block) + offset for offset in shape]
        for name, step in WAYS.items():
            if all(0 <= i + step < len(board) and board[i + step] in (".", block) for i in cells):
                after = list(board.replace(block, "."))
                for i in cells:
                    after[i + step] = block
                yield "".join(after), f"{block} {name}", 1


def key(board):
    return board.translate(ALIKE)
