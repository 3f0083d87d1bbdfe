import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, readGraph } from "../../../../src/index.ts";
import { FROM_ONE, FROM_ZERO, NAMED, WORDS } from "./writers.ts";

const KEYWORDS =
  "S G start goal edges edge nodes graph h value from to source target cost weight directed inf None x é東 a_1 data end".split(
    " ",
  );
const AWKWARD = [
  ...KEYWORDS,
  "New York",
  "#1",
  "a,b",
  "a:b",
  "L'Aquila",
  "a->b",
  "(x)",
  "[y]",
  "{z}",
  "a = 1",
  "//",
  "a;b",
  "<&>",
  "A 2",
];
const anyOf = (names) => (size) => fc.shuffledSubarray(names, { minLength: size, maxLength: size });
const counting = (first) => (size) => fc.constant(Array.from({ length: size }, (_, i) => String(first + i)));

const FORMS = [
  [NAMED, anyOf(AWKWARD)],
  [WORDS, anyOf(KEYWORDS)],
  [FROM_ONE, counting(1)],
  [FROM_ZERO, counting(0)],
].flatMap(([writers, names]) => Object.entries(writers).map(([form, write]) => [form, write, names]));

/** A path through all the nodes, and some more edges. No two have the same ends in the same order. */
const anyGraph = (names) =>
  fc.integer({ min: 4, max: 6 }).chain((size) => {
    const [node, cost] = [fc.nat(size - 1), fc.constantFrom(11, 12, 25, 17.5)];
    const path = fc.tuple(...Array.from({ length: size - 1 }, (_, i) => cost.map((each) => [i, i + 1, each])));
    const more = fc.uniqueArray(
      fc.tuple(node, node, cost).filter(([a, b]) => a !== b && b !== a + 1),
      { selector: ([a, b]) => `${a} ${b}`, maxLength: 5 },
    );
    return fc.tuple(
      names(size),
      fc.tuple(path, more).map((parts) => parts.flat()),
    );
  });

const arcsOf = ({ nodes, edges }) =>
  edges.map(({ from, to, cost }) => JSON.stringify([nodes[from].name, nodes[to].name, cost])).sort();

/** Everything that the user is shown: the graph and its notes, or a message. */
function shown(text) {
  try {
    return readGraph(text, { directed: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

describe.each(FORMS)("%s", (_, write, names) => {
  test("reads back as it was written", () => {
    fc.assert(
      fc.property(anyGraph(names), ([nodes, edges]) => {
        const text = write(nodes, edges);
        const graph = shown(text);
        expect(graph, JSON.stringify(text)).toHaveProperty("edges");
        const written = edges.map(([from, to, cost]) => JSON.stringify([nodes[from], nodes[to], cost])).sort();
        expect([arcsOf(graph), graph.nodes.length], JSON.stringify(text)).toEqual([written, nodes.length]);
      }),
      { numRuns: 150 },
    );
  });

  test("a token more or less changes what is shown, unless it is only punctuation or decoration", () => {
    const change = fc.tuple(fc.nat(), fc.constantFrom(undefined, "73", "Zed", ",", "]", '"', "->", "\n"));
    fc.assert(
      fc.property(anyGraph(names), change, ([nodes, edges], [place, added]) => {
        const text = write(nodes, edges);
        const tokens = [...text.matchAll(/\d+(\.\d+)?|[\p{L}_]+|->|\S/gu)];
        const { index, 0: token } = tokens[place % tokens.length];
        const changed = text.slice(0, index) + (added ? ` ${added} ${token}` : "") + text.slice(index + token.length);
        const [before, after] = [shown(text), shown(changed)];
        // A reading that is just as before is right if the token was no name and no cost.
        const carries = added
          ? /\w/.test(added)
          : /^(11|12|25|17\.5)$/.test(token) ||
            (nodes.includes(token) &&
              !/^(x|to|from|cost|graph|edges?|weight|source|target|data|directed|\d)$/.test(token));
        // What comes before the first edge declares things, and Mermaid's captions may hold any words.
        const head = text.slice(0, index);
        const inDecoration =
          write(nodes, []).startsWith(head) || (added && /(\(\(?x?|\|[\d.]*)$/.test(head) && /^graph LR/.test(text));
        if (carries && !inDecoration && typeof after !== "string")
          expect(after, JSON.stringify(changed)).not.toEqual(before);
        // Nor may the edges that the change did not touch be lost or altered without a word.
        if (typeof after !== "string" && after.notes.length <= before.notes.length) {
          const kept = arcsOf(before).filter((arc) => arcsOf(after).includes(arc));
          expect(kept.length, JSON.stringify(changed)).toBeGreaterThanOrEqual(edges.length - nodes.length);
        }
      }),
      { numRuns: 250 },
    );
  });
});
