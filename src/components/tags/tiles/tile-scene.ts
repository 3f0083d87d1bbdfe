import type { TileScene } from "../../../problems/tiles/domain.ts";
import { oneOf } from "../../../text/checks.ts";
import { checkTag, type Tag, tagFigure } from "../tag-scene.ts";

/** The scene of a tag that only boards have. */
export async function tileScene(astro: Tag, name: string, extras?: readonly string[]): Promise<TileScene> {
  const { problem, scene } = await tagFigure(astro, name, "tree", extras);
  await checkTag(astro, name, () => oneOf("problem for this tag", problem, ["tiles"]));
  return scene as TileScene;
}
