import type { StringInstance } from "../../../problems/strings/puzzle.ts";
import { shortestPath } from "../../../problems/strings/string-domain.ts";
import { LADDER } from "../../../problems/words/puzzle.ts";
import { seededRandom } from "../../../search/random.ts";
import type { Case } from "../interview.ts";

export type LadderArgs = readonly [beginWord: string, endWord: string, wordList: readonly string[]];
type Plan = readonly [from: string, to: string, words: string, about?: string];

export const ladderOf = ([start, goal, list]: LadderArgs): StringInstance => ({ start, goal, list });

const BY_HAND: readonly Plan[] = [
  ["cat", "cot", "cot"],
  ["cat", "bat", "bat"],
  ["cat", "cap", "cap"],
  ["a", "z", "a m z", "words of one letter"],
  ["zip", "zap", "zap zip", "the first word is in the list too"],
  ["cat", "cot", "cut", "the last word is not in the list"],
  ["cat", "dog", "dog", "no word is one change away"],
  ["tip", "zap", "zip zap"],
  ["tea", "eat", "eat ate tee", "the same letters in another order are no step"],
  ["cat", "dog", "cot cog dog"],
  ["pig", "hen", "big bin pin pen hen ben"],
  ["wet", "dry", "bet bat bay day dry set sat say way pet"],
  ["sun", "fog", "bun gun nun fun run fog dog", "the first word's neighbours form a ring"],
  ["cold", "warm", "bold bolt boat coat cord card ward warm wart cart colt"],
  ["head", "tail", "heal teal tell tall tail hell hall hail heat held"],
  ["cat", "cod", "bat bad bed bod cod", "a letter that is right must change, and change back"],
  [
    "aaaaaaaaaa",
    "bbbbbbbbbb",
    Array.from({ length: 10 }, (_, place) => "b".repeat(place + 1).padEnd(10, "a")).join(" "),
    "each of ten letters must change",
  ],
  [
    "aa",
    "yz",
    "ab cb cd ed ef gf gh ih ij kj kl ml mn on op qp qr sr st ut uv wv wx yx yz",
    "the only ladder needs every letter from b to z",
  ],
];

const THREE =
  "bad bag ban bar bat bay bed bee beg bet bid big bin bit bog bow box boy bud bug bun bus but cab can cap car cat cod cog cot cow cry cub cup cut dab dam day den dew did dig dim dip dog dot dry dug ear eat fan far fat fed few fig fin fit fix fly fog fox fry fun fur gap gas gem get gum gun gut ham hat hay hen hid him hip hit hop hot hug hum hut jam jar jaw jet jog joy jug lap law lay led leg let lid lip log lot low mad man map mat men met mix mop mud mug nap net new nod not now nut pan pat paw pay peg pen pet pie pig pin pit pod pot pry pun put rag ram ran rat raw red rib rim rip rob rod rot row rub rug run sad sap sat saw say sea see set shy sip sit six sky sly sow soy spy sum sun tan tap tar tax tea ten tie tin tip toe ton top toy try tub tug van vat wag war wax way web wet why wig win yes yet zip zoo";
const FOUR =
  "bake bald ball band bank bare bark barn base bead beam bean bear beat bell belt bend bent best bike bill bind bite boat bold bolt bond bone book boot bore born cake call calm came cane cape card care cart case cast coat code coil cold colt come cone cook cool cord core cork corn cost dare dark date deal dear dent dice dime dine dive dome done face fade fail fall fame fare farm fast fate fear feat feed feel feet fell felt file fill film find fine fire fish fist five fold food fool foot fork form fort game gate gave gear goal goat gold gone good hail hair half hall hand hard hare harm head heal heap hear heat heel held help herd hide hike hill hint hire hold hole home hood hook hope horn hose lace lake lame land lane last late lead leaf leak lean lend life lift like lime line link list live load loan lock look lose lost love made mail main make male mane mare mark mast mate meal mean meat melt mend mice mile milk mill mind mine mint mist mole moon more most move nail name near neat nest nice nine nose note pace pack page pail pain pair pale park part past peak pear peel pile pill pine pink pole pool port post race rail rain rake rare rate read real rest rice ride ring ripe rise road rock role roll rope rose safe sail sale salt same sand save seal seat seed sell send side silk sing sink soil sold sole sort tail take tale talk tall tame tape team tear tell tent test tide tile time tire told tone tool wake walk wall ward warm wave weak wear well went west wide wife wild will wind wine wing wire wise wood wool word wore work worm worn";

/** Ever larger parts of two lists of words, and then made-up words by the hundred. */
function seeded(): Plan[] {
  const random = seededRandom(127);
  const pick = <Item>(items: ArrayLike<Item>): Item => items[Math.floor(random() * items.length)];
  function planOf(words: string[]): Plan {
    const from = pick(words);
    const differs = (word: string): boolean => [...word].every((letter, place) => letter !== from[place]);
    return [from, pick(words.filter(differs)), words.join(" ")];
  }
  const part = (words: string, share: number): string[] => words.split(" ").filter(() => random() < share);
  const madeUp = (count: number, letters: string, length: number): string[] => [
    ...new Set(Array.from({ length: count }, () => Array.from({ length }, () => pick(letters)).join(""))),
  ];
  return [
    ...[0.3, 0.4, 0.5, 0.6, 0.8, 1].map((share) => part(THREE, share)),
    ...[0.5, 0.6, 0.7, 0.8, 1].map((share) => part(FOUR, share)),
    madeUp(400, "aeqz", 5),
    madeUp(600, "bjoxy", 5),
  ].map(planOf);
}

export const ladderCases = (): Case<LadderArgs>[] =>
  [...BY_HAND, ...seeded()].map(([from, to, words, about]) => {
    const args = [from, to, words.split(" ")] as const;
    return { args, expected: shortestPath(LADDER, ladderOf(args))?.length ?? 0, about };
  });
