import type { FunctionComponent, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Dots } from "../../../figures/drawing/Dots.tsx";
import { nearest } from "../../../figures/drawing/geometry.ts";
import { polyline } from "../../../figures/drawing/marks.ts";
import { Peek } from "../../../figures/drawing/Peek.tsx";
import picture from "../../../figures/drawing/picture.module.css";
import type { Role } from "../../../figures/drawing/roles.ts";
import { useVisiting, visitingLabel } from "../../../figures/drawing/use-visiting.tsx";
import { stateRoles } from "../../../figures/map/state-roles.ts";
import type { Key } from "../../../search/problem.ts";
import type { OverviewProps } from "../../../sources/recording.ts";
import { counted } from "../../../text/words.ts";
import type { StateMap } from "../runtime/excerpt.ts";
import { layOutMap, type Place, SIDE } from "./map-layout.ts";
import styles from "./StateMapPicture.module.css";

const HALF = SIDE / 2 + 16;
/** More edges than this are a grey sheet. */
const MOST_EDGES = 3000;

function StateMapPicture({ map, recording, t, pointing }: OverviewProps & { readonly map: StateMap }): JSX.Element {
  const { trace, cards } = recording;
  const { places, placeOf, goals, radius, backdrop } = useMemo(() => {
    const { places, gap } = layOutMap(map);
    const lines = map.edges.flatMap((onward, from) =>
      onward.flatMap((to) => (to < from && map.edges[to].includes(from) ? [] : polyline([places[from], places[to]]))),
    );
    return {
      ...{ places, goals: new Set<Key>(map.goals), backdrop: lines.length > MOST_EDGES ? "" : lines.join("") },
      placeOf: new Map<Key, Place>(places.map((place) => [place.state, place])),
      radius: Math.max(2, Math.min(11, gap * 0.3)),
    };
  }, [map]);
  const { roles, nodeOf, solved } = useMemo(() => stateRoles(trace, t), [trace, t]);
  const svg = useRef<SVGSVGElement>(null);
  const itemAt = (point: { x: number; y: number }): Place | undefined => nearest(places, point, 36);
  const { visited, svgProps, notes } = useVisiting({ svg, cards, pointing, items: places, first: places[0], itemAt });

  const roleOf = (state: Key): Role => (goals.has(state) ? "goal" : (roles.get(state) ?? "unseen"));
  const line = (ids: readonly number[]): string => polyline(ids.flatMap((id) => placeOf.get(trace.state(id)) ?? []));
  const { parent } = trace.data.nodes;
  const followed = [...nodeOf.values()].map((id) => (parent[id] < 0 ? "" : line([parent[id], id]))).join("");
  const label = `All ${counted(places.length, "state")}, in rows by the number of actions from the start`;
  return (
    <div class={picture.disc} data-part="disc">
      <svg
        ref={svg}
        data-picture
        viewBox={`${-HALF} ${-HALF} ${2 * HALF} ${2 * HALF}`}
        role="img"
        aria-label={visitingLabel(label)}
        {...svgProps}
      >
        <path class={styles.edges} d={backdrop} />
        <path class={styles.followed} stroke-width={radius * 0.3} d={followed} />
        <path class={picture.mapRoute} data-role={solved ? "path" : undefined} d={line(trace.path(t))} />
        <Dots items={places.map((place) => ({ ...place, role: roleOf(place.state) }))} radius={radius} />
      </svg>
      {visited && (
        <Peek
          at={{ x: 0.5 + visited.x / (2 * HALF), y: 0.5 + visited.y / (2 * HALF) }}
          cards={cards}
          state={visited.state}
          look={roleOf(visited.state)}
          caption={`depth ${visited.depth}`}
        />
      )}
      {notes}
    </div>
  );
}

const overviews = new WeakMap<StateMap, FunctionComponent<OverviewProps>>();

/** The picture of every state of a small space. It is the same component for the same map. */
export function overviewOf(map: StateMap): FunctionComponent<OverviewProps> {
  const Overview =
    overviews.get(map) ?? ((props: OverviewProps): JSX.Element => <StateMapPicture map={map} {...props} />);
  overviews.set(map, Overview);
  return Overview;
}
