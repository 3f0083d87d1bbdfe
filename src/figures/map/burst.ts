import type { Fan, Turn } from "../../sources/fan.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Round, TraceData } from "../../trace/trace-data.ts";
import type { Point } from "../drawing/geometry.ts";

/** The side of the picture in the units of its points, and in pixels at its usual size. */
export const BURST_SIZE = 600;
const MARGIN = 18;
/** A search this deep, with so few nodes at each depth, is one long path. It is wound up, so that its length shows. */
const THREAD = { depth: 100, nodesADepth: 20, turns: 4, fringe: 7 };

/** Colours, as an ImageData holds them. */
export interface Inks {
  readonly explored: number;
  readonly frontier: number;
}

/**
 * A picture of one round of a search of any size. A node lies on the ring of its depth, in its share of its parent's
 * wedge. Pixels are listed in the order in which the search reaches them,
 * so a frame costs no more than the picture's size, however long the run.
 */
export class Burst {
  private readonly isInked: Uint8Array;
  private readonly inked: Int32Array;
  /** How many pixels are inked once each node is drawn. */
  private readonly inkedBy: Int32Array;
  private readonly hasNode: Uint8Array;
  private readonly data: TraceData;
  private readonly first: number;
  private readonly count: number;
  private readonly angle: Float32Array;
  private readonly wedge: Float32Array;
  private readonly pixel: Int32Array;
  private readonly turnOf: (id: number) => Turn;
  private readonly brush: number;
  /** Pixels to a unit. */
  private readonly scale: number;
  private readonly twoSided: boolean;
  /** How far a thread turns at each depth, or 0. */
  private readonly twist: number;
  private placed = 0;
  private inkCount = 0;

  constructor(
    trace: Trace<unknown>,
    round: Round,
    fan: Fan,
    private readonly rings: number,
    /** The depth of this search, which in a race may be less than `rings`. */
    private readonly deepest: number = rings,
    /** In pixels. */
    readonly side: number = BURST_SIZE,
  ) {
    this.scale = side / BURST_SIZE;
    this.isInked = new Uint8Array(side ** 2);
    this.inked = new Int32Array(side ** 2);
    this.hasNode = new Uint8Array(side ** 2);
    this.data = trace.data;
    this.first = round.root;
    this.count = trace.endOf(round) - round.root;
    this.angle = new Float32Array(this.count);
    this.wedge = new Float32Array(this.count);
    this.pixel = new Int32Array(this.count);
    this.inkedBy = new Int32Array(this.count);
    this.brush = Math.round((this.count > 3000 ? 2 : 3) * this.scale);
    this.twoSided = trace.data.nodes.backward[trace.data.steps.nodes[0] - 1] === 1;
    const isThread = !this.twoSided && deepest > THREAD.depth && this.count < THREAD.nodesADepth * deepest;
    this.twist = isThread ? (2 * Math.PI * THREAD.turns) / deepest : 0;
    this.turnOf = fan(trace.data);
    if (this.twoSided && trace.outcome?.kind === "found") this.turnToMeet(trace, trace.outcome.path);
  }

  /** The centre of each side, the distance between rings, and the depth of the outermost. */
  get frame(): { centres: Point[]; pitch: number; rings: number } {
    const { rings } = this;
    const half = BURST_SIZE / 2;
    const centre = (x: number): Point => ({ x, y: half });
    if (!this.twoSided) return { centres: [centre(half)], pitch: (half - MARGIN) / rings, rings };
    const pitch = Math.min((half - MARGIN) / rings, (half - MARGIN) / (2 * this.deepest + 0.5));
    const apart = (this.deepest + 0.5) * pitch;
    return { centres: [centre(half - apart), centre(half + apart)], pitch, rings: this.deepest };
  }

  /** Places more nodes for about this long, and at least a thousand. True once all are placed. */
  placeSome(milliseconds: number): boolean {
    const until = performance.now() + milliseconds;
    const { centres, pitch } = this.frame;
    while (this.placed < this.count) {
      this.place(this.placed++, centres, pitch);
      if (this.placed % 1024 === 0 && performance.now() > until) break;
    }
    return this.placed === this.count;
  }

  /** Whether every node that has arrived by step `t` is placed. */
  covers(t: number): boolean {
    return this.placed >= this.arrivedBy(t);
  }

  pointOf(id: number): Point | null {
    if (id < this.first || id >= this.first + this.placed) return null;
    const { side, scale } = this;
    const pixel = this.pixel[id - this.first];
    return { x: (pixel % side) / scale, y: Math.floor(pixel / side) / scale };
  }

  /** The node nearest to a point among those that have arrived by step `t`, or -1. */
  nodeNear(to: Point, t: number, within: number): number {
    const { side, scale, pixel } = this;
    let [best, bestSquare] = [-1, (within * scale) ** 2];
    for (let i = 0, end = Math.min(this.placed, this.arrivedBy(t)); i < end; i++) {
      const square = ((pixel[i] % side) - to.x * scale) ** 2 + (Math.floor(pixel[i] / side) - to.y * scale) ** 2;
      if (square < bestSquare) [best, bestSquare] = [this.first + i, square];
    }
    return best;
  }

  /** Writes the explored tree and the frontier after step `t`. The second inks are for the goal's side. */
  paint(pixels: Int32Array, t: number, waiting: readonly number[], inks: readonly [Inks, Inks]): void {
    const { inked, pixel, first, placed, side } = this;
    // The goal's side has the right half of the picture to itself.
    const inksAt = (at: number): Inks => inks[this.twoSided && at % side >= side / 2 ? 1 : 0];
    const drawn = Math.min(placed, this.arrivedBy(t));
    pixels.fill(0);
    for (let i = 0, end = this.inkedBy[drawn - 1]; i < end; i++) pixels[inked[i]] = inksAt(inked[i]).explored;
    const centres: number[] = [];
    for (let i = 0; i < waiting.length && waiting[i] - first < placed; i++) {
      const centre = pixel[waiting[i] - first];
      const { frontier } = inksAt(centre);
      if (pixels[centre] !== frontier) centres.push(centre);
      pixels[centre] = frontier;
    }
    const reach = this.brush;
    for (let row = -reach; row <= reach; row++) {
      const half = Math.floor(Math.sqrt(reach * reach + reach / 2 - row * row));
      for (let offset = row * side - half; offset <= row * side + half; offset++) {
        for (let i = 0; i < centres.length; i++) pixels[centres[i] + offset] = pixels[centres[i]];
      }
    }
  }

  /** How many of this round's nodes there are after step `t`. */
  private arrivedBy(t: number): number {
    return Math.min(this.count, this.data.steps.nodes[t] - this.first);
  }

  /** Turns each side so that the states where they meet face each other. */
  private turnToMeet(trace: Trace<unknown>, path: readonly number[]): void {
    const { backward } = this.data.nodes;
    const tips = [path.findLast((id) => !backward[id]), path.find((id) => backward[id])];
    tips.forEach((tip = -1, side) => {
      for (const id of trace.pathTo(tip)) this.aim(id);
      const [root = side] = trace.pathTo(tip);
      this.angle[root] = (side ? -Math.PI : Math.PI) / 2 - (this.angle[tip] ?? 0);
    });
  }

  /** Gives a node its share of its parent's wedge. */
  private aim(i: number): void {
    const id = this.first + i;
    const from = this.data.nodes.parent[id] - this.first;
    const { index, ways } = this.turnOf(id);
    this.wedge[i] = from < 0 ? 2 * Math.PI : this.wedge[from] / ways;
    if (from >= 0) this.angle[i] = this.angle[from] + (index < 0 ? 0 : (index - (ways - 1) / 2) * this.wedge[i]);
  }

  private place(i: number, centres: Point[], pitch: number): void {
    const { parent, depth, backward, went } = this.data.nodes;
    const id = this.first + i;
    const from = parent[id] - this.first;
    this.aim(i);
    const centre = centres[backward[id]];
    // The turnings that a thread never takes stand out to either side of it.
    const radius = depth[id] * pitch + (this.twist && !went[id] ? (id % 2 ? 1 : -1) * THREAD.fringe : 0);
    const angle = this.angle[i] + depth[id] * this.twist;
    const x = Math.round((centre.x + radius * Math.sin(angle)) * this.scale);
    const y = Math.round((centre.y - radius * Math.cos(angle)) * this.scale);
    this.pixel[i] = y * this.side + x;
    // Far out, dozens of nodes share each pixel. They arrive in step order, so the first one's edge stands for them all.
    if (parent[id] >= 0 && !this.hasNode[this.pixel[i]]) this.stroke(this.pixel[from], x, y);
    this.hasNode[this.pixel[i]] = 1;
    this.inkedBy[i] = this.inkCount;
  }

  private stroke(fromPixel: number, x: number, y: number): void {
    const { isInked, inked, brush, side } = this;
    const [dx, dy] = [(fromPixel % side) - x, Math.floor(fromPixel / side) - y];
    const length = Math.max(Math.abs(dx), Math.abs(dy), 1);
    for (let along = 0; along <= length; along++) {
      const middle = Math.round(y + (dy * along) / length) * side + Math.round(x + (dx * along) / length);
      const corner = middle - (brush >> 1) * (side + 1);
      for (let row = corner; row < corner + brush * side; row += side) {
        for (let at = row; at < row + brush; at++) {
          if (!isInked[at]) inked[this.inkCount++] = at;
          isInked[at] = 1;
        }
      }
    }
  }
}
