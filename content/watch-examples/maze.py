from collections import deque

maze = open("maze.txt").read().split()
rows, cols = len(maze), len(maze[0])
queue = deque([(0, 0, 0)])
seen = {(0, 0)}

while queue:
    row, col, steps = queue.popleft()
    if maze[row][col] == "E":
        print(steps)
        break
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        r, c = row + dr, col + dc
        if 0 <= r < rows and 0 <= c < cols:
            if maze[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, steps + 1))
