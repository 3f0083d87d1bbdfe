import { useEffect, useMemo } from "preact/hooks";
import { blobOf, type Jpeg } from "../canvas.ts";

/** An address for a picture, for as long as it is on show. */
export function useUrl(jpeg: Jpeg): string {
  const url = useMemo(() => URL.createObjectURL(blobOf(jpeg)), [jpeg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}
