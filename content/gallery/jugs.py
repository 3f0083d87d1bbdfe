# Measure an amount of water with jugs that have no marks.
# A state is how much each jug holds.
import re

form = re.fullmatch(r"jugs((?:[\s,]+\d+)+)[\s,]+want\s+(\d+)", INPUT.strip().lower())
if not form:
    raise ValueError("Give whole numbers in this form: jugs 3 5 want 4")
SIZES = [int(size) for size in re.findall(r"\d+", form[1])]
WANT = int(form[2])

start = (0,) * len(SIZES)


def is_goal(jugs):
    return WANT in jugs


def successors(jugs):
    def after(changes):
        return tuple(changes.get(i, level) for i, level in enumerate(jugs))

    for i, size in enumerate(SIZES):
        if jugs[i] < size:
            yield after({i: size}), f"fill {size}", 1
        if jugs[i] > 0:
            yield after({i: 0}), f"empty {size}", 1
        for j, other in enumerate(SIZES):
            poured = min(jugs[i], other - jugs[j])
            if i != j and poured > 0:
                yield after({i: jugs[i] - poured, j: jugs[j] + poured}), f"{size} into {other}", 1


def show(jugs):
    return {"bars": list(zip(jugs, SIZES))}
