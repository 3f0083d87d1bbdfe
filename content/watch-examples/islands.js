export function numIslands(grid) {
  function sink(r, c) {
    grid[r][c] = 0;
    if (grid[r - 1]?.[c]) sink(r - 1, c);
    if (grid[r + 1]?.[c]) sink(r + 1, c);
    if (grid[r][c - 1]) sink(r, c - 1);
    if (grid[r][c + 1]) sink(r, c + 1);
  }

  let islands = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[0].length; c++) {
      if (!grid[r][c]) continue;
      sink(r, c);
      console.log("Sank island", ++islands);
    }
  }
  return islands;
}
