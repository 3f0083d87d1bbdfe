import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { FieldText } from "../../../scene/field.ts";
import { InputError } from "../../../text/input-error.ts";

const VERSION = "1";
const FIELDS = ["language", "code", "input", "files"];
/** No server takes a link this long, and a longer one could unpack to gigabytes. */
export const LONGEST_PACKED = 64_000;

/** The version, a full stop, and then the fields as a JSON list, deflated, in the base 64 that suits a link. */
export function pack(fields: FieldText): string {
  const bytes = deflateSync(strToU8(JSON.stringify(FIELDS.map((name) => fields[name] ?? null))));
  return `${VERSION}.${btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function unpack(packed: string): FieldText {
  const [version, body = ""] = packed.split(".");
  if (Number(version) > Number(VERSION)) throw new InputError("This link was packed by a later version of Tilepath.");
  if (packed.length > LONGEST_PACKED) throw new InputError("The program in this link is too long.");
  try {
    const values = JSON.parse(
      strFromU8(inflateSync(strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true))),
    );
    const given = FIELDS.map((name, at) => [name, values[at] ?? undefined]);
    const areTexts = given.every(([, text]) => text === undefined || typeof text === "string");
    if (version === VERSION && Array.isArray(values) && areTexts) return Object.fromEntries(given);
  } catch {}
  throw new InputError("The program in this link cannot be unpacked. Part of the link may have been cut off.");
}
