import type { Page } from "@playwright/test";
import domain from "../../src/problems/grid/domain.ts";
import { generate, type MapKind } from "../../src/problems/grid/maps/generators.ts";
import { costAt, type Grid, gridOf } from "../../src/problems/grid/rules/grid.ts";
import { writeMap } from "../../src/problems/grid/writer/write-map.ts";
import { toQuery } from "../../src/scene/query.ts";
import { figure, median, printTable } from "../measure.ts";
import { type Open, withSite } from "../site.ts";

const CHANGES = 60;

/** A generated map has odd sides, so this cuts off its last row and column. */
function square(kind: MapKind, side: number): Grid {
  const whole = generate(kind, side + 1, side + 1, 1);
  const costs = Array.from({ length: side * side }, (_, cell) => costAt(whole, cell + Math.floor(cell / side)));
  return gridOf(side, costs, { start: side + 1, goal: side * side - 1 });
}

/** Runs in the page: the time from each change until its frame has been laid out and painted. */
async function timeChanges([kind, count]: readonly ["drag" | "seek", number]): Promise<number[]> {
  const picture = document.querySelector("[data-part=grid-map] > svg") as SVGSVGElement;
  const scrubber = document.querySelector("[data-part=scrubber] input") as HTMLInputElement;
  const { right, bottom, width } = picture.getBoundingClientRect();
  const shown = (): string =>
    `${picture.querySelector("[data-part=goal]")?.getAttribute("d")} ${scrubber.style.cssText}`;
  const times: number[] = [];
  for (let i = 1; i <= count; i++) {
    await new Promise((resume) => setTimeout(resume, 50));
    const before = shown();
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    if (kind === "drag") {
      // Two cells at a time along the bottom row, where a maze has a passage.
      const at = { clientX: right - ((0.5 + 2 * (i % 6)) * width) / 64, clientY: bottom - 1 };
      picture.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, pointerId: 1, ...at }));
    } else {
      scrubber.value = String(Math.floor(((i * 0.618034) % 1) * Number(scrubber.max)));
      scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await painted();
    times.push(performance.now() - started);
    if (shown() === before || document.querySelector("progress")) throw new Error(`A ${kind} outlasted its frame.`);
  }
  return times.sort((a, b) => a - b);
}

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** Microseconds of processor time. */
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

/** The most processor time that one task has taken on the page's own thread since it was opened. */
async function longestTask(page: Page): Promise<number> {
  const events: TraceEvent[] = JSON.parse(String(await page.context().browser()?.stopTracing())).traceEvents;
  const threads = events.flatMap(({ args, tid }) => (args?.name === "CrRendererMain" ? tid : []));
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && threads.includes(tid));
  if (tasks.length === 0) throw new Error("The browser's trace holds no tasks.");
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
}

async function measure(page: Page, kind: "drag" | "seek"): Promise<string[]> {
  const steps = await page.locator("[data-part=scrubber] input").getAttribute("max");
  // Processor time on the page's own thread, which other load on the machine disturbs less.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = await page.evaluate(timeChanges, [kind, CHANGES] as const);
  const { metrics } = await browser.send("Performance.getMetrics");
  const busy = (1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value)) / CHANGES;
  const longest = await longestTask(page);
  const spans = [median(times), times[Math.floor(CHANGES * 0.95)], busy].map((ms) => `${figure(ms, 1)} ms`);
  return [figure(Number(steps)), ...spans, `${figure(longest)} ms`];
}

async function openGrid(open: Open, fields: Record<string, string | undefined>): Promise<Page> {
  const page = await open(`playground/${toQuery({ problem: "grid", ...fields })}`);
  page.setDefaultTimeout(180_000);
  await page.locator("[data-part=grid-map]").waitFor();
  // The browser is still starting up for a moment after that.
  await page.waitForTimeout(1000);
  await page
    .context()
    .browser()
    ?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  return page;
}

/** Dragging the goal on 64×64, and opening a 512×512 maze and seeking all over its search. */
export async function run(): Promise<void> {
  await withSite(async (open) => {
    const rows: string[][] = [];
    for (const [kind, algorithm, neighbours] of [
      ["maze", "astar", "4"],
      ["swamp", "astar", "8"],
      ["swamp", "ucs", "8"],
    ] as const) {
      const page = await openGrid(open, { ...domain.write(square(kind, 64)), algorithm, neighbours });
      await page.locator("[data-part=goal]").hover();
      await page.mouse.down();
      rows.push([`Drag, 64×64 ${kind}, ${algorithm}, ${neighbours} neighbours`, ...(await measure(page, "drag"))]);
    }
    for (const [kind, algorithm, neighbours] of [
      ["maze", "astar", "4"],
      ["rooms", "ucs", "8"],
    ] as const) {
      const page = await openGrid(open, { algorithm, neighbours });
      const buffer = Buffer.from(writeMap(square(kind, 512)));
      await page.locator("input[type=file]").setInputFiles({ name: "map.txt", mimeType: "text/plain", buffer });
      await page.waitForFunction(() => document.querySelector("canvas") && !document.querySelector("progress"));
      rows.push([`Seek, 512×512 ${kind}, ${algorithm}, ${neighbours} neighbours`, ...(await measure(page, "seek"))]);
    }
    printTable(["Change", "Steps", "Median", "95th", "Processor, mean", "Processor, longest task"], rows);
  });
}
