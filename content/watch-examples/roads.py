# The cheapest way from A to F costs 10.
import sys
from heapq import heappop, heappush

roads = {}
for line in sys.stdin:
    a, b, miles = line.split()
    roads.setdefault(a, []).append((b, int(miles)))
    roads.setdefault(b, []).append((a, int(miles)))

heap = [(0, "A")]
seen = {"A"}
while heap:
    cost, town = heappop(heap)
    print("Reached", town)
    if town == "F":
        print(cost)
        break
    for other, miles in roads[town]:
        if other not in seen:
            seen.add(other)
            heappush(heap, (cost + miles, other))
