export type Point = readonly [x: number, y: number];

/** Clockwise from the top left, as fractions of a photo's width and height. */
export type Corners = readonly Point[];

export const SQUARE: Corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** How a camera sees a flat square: takes a point of the unit square to the four-sided shape with these corners. */
export function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): (u: number, v: number) => Point {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return [
      (x0 + (x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v) / depth,
      (y0 + (y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v) / depth,
    ];
  };
}

const LEAST_TURN = 0.002;

/** Whether a camera could see a square like this: the outline turns clockwise at every corner. */
export const isFrame = (corners: Corners): boolean =>
  corners.every(([x, y], i) => {
    const [[bx, by], [cx, cy]] = [corners[(i + 1) % 4], corners[(i + 2) % 4]];
    return (bx - x) * (cy - by) - (by - y) * (cx - bx) > LEAST_TURN;
  });

/** The same four points, whichever was dragged where. */
export function clockwise(points: Corners): Corners {
  const [midX, midY] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / 4);
  const round = points.toSorted((a, b) => Math.atan2(a[1] - midY, a[0] - midX) - Math.atan2(b[1] - midY, b[0] - midX));
  const rightward = round.map(([x, y], i) =>
    Math.abs(Math.atan2(round[(i + 1) % 4][1] - y, round[(i + 1) % 4][0] - x)),
  );
  const top = rightward.indexOf(Math.min(...rightward));
  return round.map((_, i) => round[(top + i) % 4]);
}
