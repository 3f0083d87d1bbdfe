// JavaScript compares objects by identity, so equal values are found by a hash and a deep comparison.

import { KeyTable } from "../../../search/key-table.ts";
import { NO_NODE } from "../../../search/rows.ts";

/** A value any deeper is taken to be circular. */
const DEEPEST = 200;
const TOO_DEEP = Symbol("too deep");
/** Numbers below this are likely to lie close enough to index an array. Larger ones are often sets of bits. */
const SMALL = 2 ** 20;

type Fields = Record<string, unknown>;

const mix = (hash: number, part: number): number => {
  const product = Math.imul(hash ^ part, 0x9e3779b1);
  return product ^ (product >>> 15);
};

const hidesFields = new WeakMap<object, boolean>();

/** Whether it holds something that cannot be seen from outside. To tell such values apart wastes work, but is never wrong. */
function isClosed(value: object): boolean {
  const kind = Object.getPrototypeOf(value);
  if (kind === Object.prototype || kind === null) return false;
  if (!hidesFields.has(kind))
    hidesFields.set(kind, /\.#\w|\[native code\]/.test(String(kind.constructor)) || isClosed(kind));
  return hidesFields.get(kind) as boolean;
}

const isList = (value: object): value is unknown[] => Array.isArray(value) || ArrayBuffer.isView(value);
const isBag = (value: object): value is Set<unknown> => value instanceof Set || value instanceof Map;

/** Gives each value a number, which is the same for equal values. */
export class ValueTable {
  size = 0;
  /** About how many bytes its values hold. */
  bytes = 0;
  private readonly numbers = new KeyTable();
  private readonly atoms = new Map<unknown, number>();
  private readonly values: unknown[] = [];
  /** Pairs of a hash, and one more than the number of its value. */
  private slots = new Int32Array(1024);
  private readonly identities = new WeakMap<object, number>();
  private identified = 0;
  private weight = 0;

  numberOf(value: unknown): number {
    if (typeof value === "number" && value < SMALL) {
      const known = this.numbers.get(value);
      if (known !== NO_NODE) return known;
      this.numbers.set(value, this.size);
      return this.add(value, 8);
    }
    this.weight = 8;
    const isWhole = typeof value === "number" && (value | 0) === value;
    const hash = isWhole ? mix(17, value) : typeof value === "object" ? this.hashOf(value) : null;
    if (hash === null) {
      const known = this.atoms.get(value);
      if (known !== undefined) return known;
      this.atoms.set(value, this.size);
      return this.add(value, typeof value === "string" ? value.length : 8);
    }
    const { slots, values } = this;
    const mask = slots.length - 2;
    let at = (hash << 1) & mask;
    for (; slots[at + 1] !== 0; at = (at + 2) & mask) {
      if (slots[at] === hash && this.equal(values[slots[at + 1] - 1], value)) return slots[at + 1] - 1;
    }
    slots[at] = hash;
    slots[at + 1] = this.size + 1;
    if (this.size * 4 > slots.length) this.grow();
    return this.add(value, this.weight);
  }

  /** Null for a circular value, which is equal only to itself. */
  hashOf(value: unknown): number | null {
    this.weight = 0;
    try {
      return this.hash(value, 0);
    } catch (error) {
      if (error === TOO_DEEP) return null;
      throw error;
    }
  }

  private add(value: unknown, bytes: number): number {
    this.bytes += bytes;
    this.values.push(value);
    return this.size++;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let at = (old[from] << 1) & mask;
      while (slots[at + 1] !== 0) at = (at + 2) & mask;
      slots[at] = old[from];
      slots[at + 1] = old[from + 1];
    }
    this.slots = slots;
  }

  private hash(value: unknown, depth: number): number {
    if (typeof value === "number" && (value | 0) === value) return value;
    let hash = 17;
    if (value === null || (typeof value !== "object" && typeof value !== "function")) {
      const text = String(value);
      for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
      this.weight += text.length;
      return hash;
    }
    if (depth > DEEPEST) throw TOO_DEEP;
    this.weight += 32;
    if (isList(value)) {
      this.weight += 8 * value.length;
      for (let i = 0; i < value.length; i++) {
        const item = value[i];
        hash = mix(hash, typeof item === "number" && (item | 0) === item ? item : this.hash(item, depth + 1));
      }
    }
    // A sum does not depend on the order of the parts.
    else if (isBag(value)) {
      this.weight += 32 * value.size;
      for (const item of value) hash = (hash + mix(mix(7, this.hash(item, depth + 1)), 1)) | 0;
    } else if (value instanceof Date) hash = this.hash(value.getTime(), depth);
    else if (isClosed(value)) {
      if (!this.identities.has(value)) this.identities.set(value, ++this.identified);
      hash = mix(hash, this.identities.get(value) as number);
    } else {
      for (const name of Object.keys(value))
        hash = (hash + mix(mix(this.hash(name, depth), 1), this.hash((value as Fields)[name], depth + 1))) | 0;
    }
    return hash;
  }

  private equal(a: unknown, b: unknown): boolean {
    if (a === b) return true;
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return Object.is(a, b);
    if (isList(a)) {
      if (!isList(b) || a.length !== b.length) return false;
      for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !this.equal(a[i], b[i])) return false;
      return true;
    }
    if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (isBag(a)) return this.equalBags(a, b as Set<unknown>);
    if (a instanceof Date) return a.getTime() === (b as Date).getTime();
    if (isClosed(a)) return false;
    const names = Object.keys(a);
    if (names.length !== Object.keys(b).length) return false;
    return names.every((name) => name in b && this.equal((a as Fields)[name], (b as Fields)[name]));
  }

  private equalBags(a: Set<unknown>, b: Set<unknown>): boolean {
    if (a.size !== b.size) return false;
    const unmatched = [...b].filter((item) => !a.has(item));
    for (const item of a) {
      if (b.has(item)) continue;
      const at = unmatched.findIndex((other) => this.equal(item, other));
      if (at < 0) return false;
      unmatched.splice(at, 1);
    }
    return true;
  }
}
