import { afterEach, expect, test, vi } from "vitest";
import { store } from "../../src/state/store.ts";

const note = () => store("note", 1, (data) => typeof data === "string");
const refuse = () => {
  throw new Error("refused");
};

function storageWith(text, changes = {}) {
  const items = new Map(text === null ? [] : [["tilepath:note", text]]);
  const [getItem, setItem] = [(key) => items.get(key) ?? null, (key, value) => items.set(key, value)];
  vi.stubGlobal("localStorage", { getItem, setItem, ...changes });
  return () => items.get("tilepath:note");
}

afterEach(() => vi.unstubAllGlobals());

test("a value is kept with its version, and read back on the next visit", () => {
  const kept = storageWith(null);
  expect(note().write("hello")).toBe("saved");
  expect([kept(), note().read()]).toEqual(['{"version":1,"data":"hello"}', "hello"]);
});

test.each(["{", "null", "7", '"text"', '{"version":1,"data":5}', '{"data":"x"}'])("%s reads as absent", (text) => {
  storageWith(text);
  expect([note().read(), note().write("new"), note().read()]).toEqual([null, "saved", "new"]);
});

test.each([{ setItem: refuse }, { getItem: refuse, setItem: refuse }])(
  "full or blocked, it remembers for now",
  (how) => {
    storageWith(null, how);
    const open = note();
    expect([open.read(), open.write("new"), open.read()]).toEqual([null, "unavailable", "new"]);
  },
);

test("data from a newer version is neither read nor overwritten", () => {
  const kept = storageWith('{"version":2,"data":"later"}');
  const open = note();
  expect([open.read(), open.write("new"), open.read()]).toEqual([null, "newer", "new"]);
  expect(kept()).toBe('{"version":2,"data":"later"}');
});
