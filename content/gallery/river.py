# Row everyone across. Cannibals may never outnumber missionaries, ashore or afloat.
# A state is how many of each are on the near bank, and whether the boat is.
import re

form = re.fullmatch(r"missionaries\s+(\d+)[\s,]+cannibals\s+(\d+)[\s,]+boat\s+(\d+)", INPUT.strip().lower())
if not form:
    raise ValueError("Give whole numbers in this form: missionaries 3 cannibals 3 boat 2")
M, C, SEATS = map(int, form.groups())


def is_safe(m, c):
    return m >= 0 and c >= 0 and (m == 0 or m >= c)


if not is_safe(M, C):
    raise ValueError("The missionaries are outnumbered before anyone has crossed.")

start = (M, C, True)


def is_goal(state):
    return state[:2] == (0, 0)


def successors(state):
    m, c, near = state
    way = -1 if near else 1
    for dm in range(min(M, SEATS) + 1):
        for dc in range(min(C, SEATS - dm) + 1):
            m2, c2 = m + way * dm, c + way * dc
            if dm + dc > 0 and is_safe(dm, dc) and is_safe(m2, c2) and is_safe(M - m2, C - c2):
                yield (m2, c2, not near), "M" * dm + "C" * dc + (" over" if near else " back"), 1


def show(state):
    m, c, near = state
    pairs = max(M, C, 1)

    def bank(m, c):
        return "".join(("M" if i < m else ".") + ("C" if i < c else ".") for i in range(pairs))

    boat, water = "BB".center(2 * pairs, "~"), "~~" * pairs
    return [bank(m, c), boat if near else water, water if near else boat, bank(M - m, C - c)]
