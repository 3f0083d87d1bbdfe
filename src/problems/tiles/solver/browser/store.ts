import { shelf } from "../../../../state/shelf.ts";
import type { TableSource, TableStore } from "../tables/loaded-tables.ts";
import { TABLE_VERSION } from "../tables/table-file.ts";

// IndexedDB rather than the Cache API, which a classroom's plain http://192.168… origin does not have.
const files = shelf<Uint8Array>("tables", "files");
/** For the progress bar, when a server does not say. */
const USUAL_BYTES = 1_500_000;

const download = (tablesUrl: string, cache: RequestCache): TableSource => ({
  remote: true,
  async read(name, onFraction) {
    const response = await fetch(tablesUrl + name, { cache });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status} for ${name}.`);
    const expected = Number(response.headers.get("Content-Length")) || USUAL_BYTES;
    const chunks: Uint8Array[] = [];
    let received = 0;
    for (const reader = response.body.getReader(); ; ) {
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
      received += value.length;
      onFraction(Math.min(received / expected, 1));
    }
    const file = new Uint8Array(received);
    let filled = 0;
    for (const chunk of chunks) {
      file.set(chunk, filled);
      filled += chunk.length;
    }
    return file;
  },
});

/** The browser's own copy, then the site's, and then the site's once more past the HTTP cache, which may be at fault. */
export const browserStore = (tablesUrl: string): TableStore => ({
  sources: [
    { read: async (name) => (await files.get(name)) ?? new Uint8Array() },
    download(tablesUrl, "default"),
    download(tablesUrl, "reload"),
  ],
  async cache(name, file) {
    await files.put(name, file);
    await files.remove((await files.names()).filter((each) => !each.startsWith(`v${TABLE_VERSION}-`)));
  },
});
