import { storesOf } from "./store.ts";

/** Something that the reader typed or chose. Each has a key of its own, so that writing one cannot undo another. */
export const draft = storesOf("draft", 1, (data) => typeof data === "string");
