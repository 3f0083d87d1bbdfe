import type { JSX } from "preact";
import { loadInterview } from "../../registry/interviews.ts";
import { WatchPage } from "../../tools/watch/page/WatchPage.tsx";

export default function WatchIsland(): JSX.Element {
  return <WatchPage loadInterview={loadInterview} />;
}
