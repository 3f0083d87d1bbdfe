// Photos are kept in IndexedDB, on this device alone. A link holds only the name of one.

import { useEffect, useState } from "preact/hooks";
import { shelf } from "../../state/shelf.ts";
import type { Pieces } from "./board/Piece.tsx";

/** Bytes, since Safari's private windows cannot store a Blob. */
interface Kept extends Omit<Pieces, "url"> {
  readonly version: 1;
  readonly type: string;
  readonly bytes: ArrayBuffer;
}

export interface Picture extends Pieces {
  readonly blob: Blob;
}

const MOST_KEPT = 8;
const pictures = shelf<Kept>("pictures", "pictures");
/** They last as long as the page, even if storage is refused. */
const opened = new Map<string, Picture>();

function open(name: string, { rows, cols, goal, type, bytes }: Kept): Picture {
  const blob = new Blob([bytes], { type });
  const pieces = { rows, cols, goal, blob, url: URL.createObjectURL(blob) };
  opened.set(name, pieces);
  return pieces;
}

async function save(name: string, kept: Kept): Promise<void> {
  await pictures.put(name, kept);
  await pictures.remove((await pictures.names()).slice(0, -MOST_KEPT));
}

/** Gives the picture's name, and whether it will outlast the page. Names sort by age. */
export async function keepPicture(picture: Blob, cut: Omit<Pieces, "url">): Promise<{ name: string; saved: boolean }> {
  const name = Date.now().toString(36);
  const kept: Kept = { version: 1, ...cut, type: picture.type, bytes: await picture.arrayBuffer() };
  open(name, kept);
  const saved = await save(name, kept).then(
    () => true,
    () => false,
  );
  return { name, saved };
}

async function load(name: string): Promise<Picture | null> {
  const kept = await pictures.get(name);
  return kept?.version === 1 ? open(name, kept) : null;
}

/** Undefined while it is being read, and null if there is none or this device does not have it. */
export function usePieces(name?: string): Picture | null | undefined {
  const [read, setRead] = useState<string>();
  useEffect(() => {
    if (name && !opened.has(name)) {
      load(name)
        .catch(() => null)
        .then(() => setRead(name));
    }
  }, [name]);
  return name ? (opened.get(name) ?? (read === name ? null : undefined)) : null;
}
