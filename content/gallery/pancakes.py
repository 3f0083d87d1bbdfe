# Sort a stack, smallest on top, by turning over some pancakes from the top.
# A state is their sizes, from the top down.
words = INPUT.replace(",", " ").split()
if not words or not all(word.isdecimal() for word in words):
    raise ValueError("Give the sizes from the top down, as in: 3 1 4 2")

start = tuple(map(int, words))
SORTED = tuple(sorted(start))
RANK = {size: rank for rank, size in enumerate(sorted(set(start)))}


def is_goal(stack):
    return stack == SORTED


def successors(stack):
    return {f"flip {n}": stack[:n][::-1] + stack[n:] for n in range(2, len(stack) + 1)}


def heuristic_gaps(stack):
    """Neighbours that are not next in size must be parted, and a flip parts one pair. The plate counts too."""
    ranks = [RANK[size] for size in stack] + [len(RANK)]
    return sum(abs(a - b) > 1 for a, b in zip(ranks, ranks[1:]))


def heuristic_misplaced(stack):
    """This one looks fair, but overestimates. Check shows where."""
    return sum(a != b for a, b in zip(stack, SORTED))


def show(stack):
    return {"stacks": [stack[::-1]]}
