import { toQuery } from "../../../scene/query.ts";
import { siteUrl } from "../../../site-url.ts";
import { type Board, formatBoard } from "../rules/board.ts";
import { packRoute } from "../rules/packed-route.ts";

/** A link that shows these moves one push at a time. */
export const toyUrl = (board: Board, goal: Board, moves: string): string =>
  siteUrl(
    `/solve/${toQuery({ board: formatBoard(board, ","), goal: formatBoard(goal, ","), route: packRoute(moves) })}`,
  );
