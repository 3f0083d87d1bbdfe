import { expose } from "comlink";
import type { FieldText } from "../scene/field.ts";
import { attempt, type Read } from "./reading.ts";

/** Makes this worker read inputs for `useReading`. */
export const serveReader = (read: Read<unknown>): void => expose((input: FieldText) => attempt(read, input));
