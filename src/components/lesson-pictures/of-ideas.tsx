import type { JSX } from "preact";
import { branch, diamond, polyline } from "../../figures/drawing/marks.ts";
import { readBoard } from "../../index.ts";
import { at, Box, Line, round, Spots, Star, Tray, upTo, Words } from "./shapes.tsx";

/** A listing with one line lit. Each line is its indent, and then the lengths of its words. */
export function Listing(): JSX.Element {
  const lines = [
    [0, 16, 52, 26],
    [1, 28, 44],
    [1, 26, 32],
    [2, 28, 66],
    [2, 14, 22, 10, 52],
    [3, 58, 24],
  ];
  return (
    <>
      <Box x={14} y={60} w={172} h={17} r={4} colour="line" />
      <Box x={14} y={60} w={3.5} h={17} r={1} colour="path" />
      {lines.flatMap(([indent, ...words], row) =>
        words.map((w, i) => (
          <Box
            key={`${row} ${i}`}
            x={words.slice(0, i).reduce((x, each) => x + each + 5, 24 + indent * 14)}
            y={14 + row * 17}
            w={w}
            h={7}
            r={3.5}
            colour={row === 3 ? ["next", "frontier"][i] : i === 0 ? "explored-ink" : "explored"}
          />
        )),
      )}
    </>
  );
}

/** Three cheap edges beat one dear one. */
export function Detour(): JSX.Element {
  const path = [at(22, 88), at(66, 32), at(134, 32), at(178, 88)];
  return (
    <>
      <Line d={[path[0], path[3]]} width={2.2} />
      <Line d={path} colour="path" width={3.4} />
      <Spots on={path.slice(1, 3)} colour="path" r={7} />
      <Spots on={[path[0]]} colour="ink" r={7} />
      <Star on={path[3]} r={14} />
      <Words x={33} y={52} size={15} colour="path">
        2
      </Words>
      <Words x={100} y={18} size={15} colour="path">
        1
      </Words>
      <Words x={167} y={52} size={15} colour="path">
        3
      </Words>
      <Words x={100} y={102} size={15} colour="explored-ink">
        9
      </Words>
    </>
  );
}

/** The way so far, and the guess at the rest. */
export function MadeAndGuessed(): JSX.Element {
  const made = [at(16, 84), at(42, 62), at(72, 76), at(100, 52)];
  const [asides, goal] = [[at(40, 106), at(32, 32), at(96, 100)], at(180, 34)];
  return (
    <>
      <Line d={asides.map((to, i) => polyline([made[i], to])).join("")} width={2} />
      <Spots on={asides} colour="frontier" />
      <Line d={made} colour="path" width={3.4} />
      <Line d={[made[3], goal]} colour="goal" width={2.6} dashed />
      <Spots on={made.slice(1, 3)} colour="path" r={5.5} />
      <Spots on={[made[0]]} colour="ink" r={6} />
      <path d={diamond(made[3], 10)} fill="var(--next)" />
      <Star on={goal} r={14} />
      <Words x={80} y={20} size={19} colour="path">
        g
      </Words>
      <Words x={100} y={20} size={19} colour="muted">
        +
      </Words>
      <Words x={120} y={20} size={19} colour="goal">
        h
      </Words>
    </>
  );
}

/** Guesses along a path, one of which falls too fast. */
export function Drop(): JSX.Element {
  const tops = [80, 70, 20, 10, 0].map((height, i) => at(24 + i * 38, 90 - height));
  const nodes = tops.map(({ x }) => at(x, 104));
  return (
    <>
      {tops.slice(0, -1).map(({ x, y }) => (
        <Box key={x} x={x - 8} y={y} w={16} h={92 - y} r={3} colour="explored" />
      ))}
      <Line d={polyline(tops.slice(0, 2)) + polyline(tops.slice(2))} colour="explored-ink" width={2} />
      <Line d={tops.slice(1, 3)} colour="fault" width={3.4} />
      <Spots on={tops.slice(1, 3)} colour="fault" r={4} />
      <Words x={96} y={36} size={19} colour="fault">
        !
      </Words>
      <Line d={nodes} width={2} />
      <Spots on={nodes.slice(0, -1)} colour="frontier" />
      <Star on={nodes[4]} r={12} />
    </>
  );
}

/** A long way round, with the short one cut. */
export function WrongTurn(): JSX.Element {
  const long = [at(18, 94), at(30, 52), at(62, 20), at(88, 54), at(120, 18), at(160, 30), at(146, 62), at(180, 94)];
  return (
    <>
      <Line d={[long[0], long[7]]} colour="unseen" width={2.2} dashed />
      <Spots on={[at(64, 94), at(134, 94)]} colour="unseen" />
      <Line d="M91 86l16 16m0-16-16 16" colour="fault" width={3.6} />
      <Line d={long} colour="path" width={3} />
      <Spots on={long.slice(1, -1)} colour="path" r={4.6} />
      <Spots on={[long[0]]} colour="ink" r={6} />
      <Star on={long[7]} r={13} />
    </>
  );
}

/** A loop, with five kinds of state round it. */
export function OneLoop(): JSX.Element {
  const centre = at(100, 66);
  const cells = (x: number, y: number, colours: string[]) =>
    colours.map((colour, i) => (
      <Box key={i} x={x + (i % 3) * 11} y={y + Math.floor(i / 3) * 11} w={10} colour={colour} />
    ));
  const tip = round(centre, 21, 0.97);
  return (
    <>
      <Line d={upTo(36).map((i) => round(centre, 21, 0.095 + i / 40))} colour="path" width={4} />
      <Line d={[at(tip.x - 8, tip.y - 6), at(tip.x + 2, tip.y), at(tip.x - 5, tip.y + 9)]} colour="path" width={4} />
      <Tray board={readBoard("4 1 2/5 0 3")} centre={at(100, 17)} cell={11} look={() => ["tile"]} />
      {[..."0202"].map((digit, i) => (
        <g key={i}>
          <Box x={10 + i * 13} y={30} w={12} h={18} r={3} colour="frontier" />
          <Words x={16 + i * 13} y={39} colour="on-role">
            {digit}
          </Words>
        </g>
      ))}
      <Words x={164} y={39} size={13} colour="explored-ink">
        hit → hot
      </Words>
      {cells(24, 76, ["explored", "ink", "line", "explored", "frontier", "line", "ink", "line", "goal"])}
      <Line d="M146 100l16-22 20 24zm16-22 22-6" width={2} />
      <Spots on={[at(146, 100), at(162, 78), at(182, 102), at(184, 72)]} colour="frontier" r={4.5} />
    </>
  );
}

/** Two questions, which lead to three searches. */
export function Choice(): JSX.Element {
  const [first, second] = [at(78, 16), at(132, 52)];
  const ends = { BFS: at(32, 100), Dijkstra: at(98, 100), "A*": at(166, 100) };
  return (
    <>
      <Line d={branch(first, ends.BFS) + branch(second, ends.Dijkstra)} width={2.2} />
      <Line d={branch(first, second) + branch(second, ends["A*"])} colour="path" width={3.4} />
      <Spots on={[first, second]} colour="ink" r={10} />
      {[first, second].map((point) => (
        <Words key={point.x} {...point} size={13} colour="on-role">
          ?
        </Words>
      ))}
      {Object.entries(ends).map(([name, { x, y }]) => (
        <g key={name}>
          <Box x={x - 29} y={y - 11} w={58} h={22} r={11} colour={name === "A*" ? "path" : "frontier"} />
          <Words x={x} y={y} colour="on-role">
            {name}
          </Words>
        </g>
      ))}
    </>
  );
}

/** Two routes that reach one place, facing different ways. */
export function Facing(): JSX.Element {
  return (
    <>
      <Box x={52} y={56} w={46} h={28} r={5} colour="line" />
      <Box x={130} y={56} w={50} h={52} r={5} colour="line" />
      <Line d="M36 100H114V58m-7 8 7-9 7 9" width={3} />
      <Line d="M36 100V40H96m-8-7 9 7-9 7M114 40H168" colour="path" width={3.4} />
      <Spots on={[at(36, 100)]} colour="ink" r={6} />
      <Spots on={[at(114, 40)]} colour="frontier" r={11} />
      <Words x={114} y={40} size={14} colour="on-role">
        ?
      </Words>
      <Star on={at(172, 40)} />
    </>
  );
}
