# Move every disc to the last peg, one at a time, and never onto a smaller one.
# A state is the discs on each peg, from the bottom up.
import re

text = INPUT.strip()
if re.fullmatch(r"\d\d?", text):
    text = " ".join(str(disc) for disc in range(int(text), 0, -1)) + "||"
if not re.fullmatch(r"[\d\s,|]+", text) or "|" not in text:
    raise ValueError("Give a number of discs, or each peg from the bottom up, as in: 3 2 | 1 |")

start = tuple(tuple(map(int, re.findall(r"\d+", peg))) for peg in text.split("|"))
if any(list(peg) != sorted(peg, reverse=True) for peg in start):
    raise ValueError("A disc is on a smaller one. Give each peg from the bottom up.")


def is_goal(pegs):
    return not any(pegs[:-1])


def successors(pegs):
    for i, source in enumerate(pegs):
        for j, target in enumerate(pegs):
            if i != j and source and (not target or source[-1] <= target[-1]):
                after = list(pegs)
                after[i], after[j] = source[:-1], target + source[-1:]
                yield tuple(after), f"{i + 1} to {j + 1}", 1


def heuristic(pegs):
    """Each disc that is not on the last peg has to move."""
    return sum(map(len, pegs[:-1]))


def show(pegs):
    return {"stacks": pegs}
