import type { AstroGlobal } from "astro";
import { fieldsOf } from "../../figures/frame/views.ts";
import { loadProblem } from "../../registry/problems.ts";
import { readProblemName } from "../../scene/problem-names.ts";
import { readScene } from "../../scene/read-scene.ts";
import { oneOf } from "../../text/checks.ts";
import { InputError } from "../../text/input-error.ts";
import type { SleepingFigure } from "./wake.ts";

/** A figure's tag takes the fields of a playground link. See docs/authoring.md. */
export type SceneProps = Readonly<Record<string, string | number | boolean | undefined>>;

export type Tag = Pick<AstroGlobal, "locals" | "props" | "url">;

/** Runs `read`, and turns an author's mistake into a build error that names the file and shows the tag. */
export async function checkTag<Result>(
  astro: Tag,
  name: string,
  read: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const attributes = Object.entries(astro.props).map(([key, value]) => ` ${key}="${value}"`);
    throw new Error(
      `${astro.locals.lessonFile ?? astro.url.pathname}: <${name}${attributes.join("")} />: ${error.message}`,
    );
  }
}

/** The problem and scene that a tag's attributes describe. `extras` are the attributes that the tag reads for itself. */
export function tagFigure(
  astro: Tag,
  name: string,
  view: string,
  extras: readonly string[] = [],
): Promise<SleepingFigure> {
  return checkTag(astro, name, async () => {
    const given = Object.fromEntries(Object.entries(astro.props).map(([key, value]) => [key, String(value)]));
    const problem = await loadProblem(readProblemName(given.problem));
    const { domain } = problem;
    const fields = fieldsOf(problem);
    for (const key in given)
      oneOf("attribute", key, ["problem", ...domain.inputNames, ...Object.keys(fields), ...extras]);
    for (const panel of words(given.panels ?? "")) oneOf("panel", panel, problem.views[view]?.panels ?? []);
    const [subject] = domain.inputNames;
    // A tag that names its problem may mean that problem's own example.
    if (given[subject] === undefined && !given.problem) throw new InputError(`It needs a ${subject}.`);
    const scene = await readScene(domain, fields, { view, ...given });
    const instance = (await problem.prepare?.(scene.instance, scene)) ?? scene.instance;
    return { problem: domain.name, scene: { ...scene, instance } };
  });
}

/** A list of names in one attribute, such as `panels="frontier code"`. */
export const words = (list: string): string[] => list.split(" ").filter(Boolean);
