/** The programs in content/gallery, from the simplest up. */
export const GALLERY = {
  jugs: "Water jugs",
  river: "River crossing",
  bridge: "Bridge and torch",
  hanoi: "Tower of Hanoi",
  pancakes: "Pancakes",
  turns: "Turns that cost",
  dots: "Every dot",
  "rush-hour": "Rush Hour",
  klotski: "Klotski",
  sokoban: "Sokoban",
} as const;

export type GalleryName = keyof typeof GALLERY;

/** One program, and the input that it comes with. The JavaScript is TypeScript too. */
export async function loadExample(name: GalleryName, language: string): Promise<{ code: string; input: string }> {
  const [code, input] = await Promise.all([
    language === "python"
      ? import(`../../../content/gallery/${name}.py?raw`)
      : import(`../../../content/gallery/${name}.js?raw`),
    import(`../../../content/gallery/${name}.txt?raw`),
  ]);
  return { code: code.default, input: input.default };
}
