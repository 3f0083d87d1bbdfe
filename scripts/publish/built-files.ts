import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** Every file under a folder, as a path from it with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"))
    .sort();
}

/** The sandbox's frame is no page: nobody sees it, and it has a policy of its own. */
export const pagesIn = (folder: string): string[] =>
  filesIn(folder).filter((file) => file.endsWith(".html") && file !== "sandbox.html");

/** `lessons/index.html` is served as `lessons/`. */
export const addressOf = (file: string): string => file.replace(/(^|\/)index\.html$/, "$1");

/** The form of hash that both a content security policy and an integrity check take. */
export const digest = (content: string | Uint8Array): string =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;
