import { parseXml, XmlElement, type XmlError, XmlText } from "@rgrove/parse-xml";
import { quote } from "../../../../text/words.ts";
import { addDescribed, addDescribedNode, type Described, directionIn } from "../attributes.ts";
import type { Draft } from "../draft.ts";
import { GraphError } from "../fault.ts";
import { lineFinder } from "../scanner.ts";
import { asName } from "../words.ts";

const childrenOf = ({ children }: XmlElement, name: string): XmlElement[] =>
  children.filter((child): child is XmlElement => child instanceof XmlElement && child.name.split(":").at(-1) === name);

/** yEd keeps a caption deep in its drawing instructions. */
const captionIn = (element: XmlElement): string | undefined =>
  /(Node|Edge)Label$/.test(element.name)
    ? element.text
    : element.children.flatMap((child) => (child instanceof XmlElement && captionIn(child)) || [])[0];

function parse(text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    const { line = 0, message } = error as XmlError;
    throw new GraphError(
      line,
      `This is not valid XML: ${line ? message.replace(/ \(line.*/s, "") : "it is nested too deeply"}.`,
    );
  }
}

export default function readGraphml(given: string, draft: Draft): void {
  const text = given.trimStart();
  const [root, lineAt] = [parse(text), lineFinder(text, given.slice(0, -text.length).split("\n").length)];
  const keys = childrenOf(root, "key");
  const nameOf = ({ attributes }: XmlElement): string => attributes["attr.name"] ?? attributes.id;
  const names = new Map(keys.map((key) => [key.attributes.id, nameOf(key)]));
  const defaults = keys.flatMap((key) => childrenOf(key, "default").map(({ text }) => ({ key, text })));

  function checkNoText({ children }: XmlElement): void {
    const stray = children.find((child): child is XmlText => child instanceof XmlText && child.text.trim() !== "");
    if (stray) throw new GraphError(lineAt(stray.start), `${quote(stray.text.trim())} stands outside any <data>.`);
  }

  function attributesOf(element: XmlElement, kind: string): Map<string, string> {
    checkNoText(element);
    const { id, source, target, directed, ...own } = element.attributes;
    const values = new Map(Object.entries(own));
    for (const { key, text } of defaults) {
      if ([kind, "all"].includes(key.attributes.for ?? "all")) values.set(nameOf(key), asName(text));
    }
    for (const data of childrenOf(element, "data")) {
      const caption = captionIn(data);
      values.set(
        caption ? "label" : (names.get(data.attributes.key) ?? data.attributes.key),
        asName(caption ?? data.text),
      );
    }
    return values;
  }

  const edges: Described[] = [];
  function visit(graph: XmlElement): void {
    checkNoText(graph);
    for (const element of graph.children) {
      if (!(element instanceof XmlElement)) continue;
      const [line, kind] = [lineAt(element.start), element.name.split(":").at(-1) as string];
      const { id = "", source = "", target = "", directed } = element.attributes;
      if (kind === "node") {
        addDescribedNode(asName(id), attributesOf(element, kind), line, draft);
        childrenOf(element, "graph").forEach(visit);
      } else if (kind === "edge") {
        const usual = { directed: true, undirected: false }[graph.attributes.edgedefault];
        const [from, to, attributes] = [asName(source), asName(target), attributesOf(element, kind)];
        edges.push({
          line,
          from,
          to,
          attributes,
          directed: directed ? /^(true|1)$/.test(directed) : (usual ?? directionIn(attributes)),
        });
      } else if (!/^(data|desc|key)$/.test(kind)) throw new GraphError(line, `GraphML's ${quote(kind)} is not read.`);
    }
  }
  const [graph, second] = childrenOf(root, "graph");
  if (second) throw new GraphError(lineAt(second.start), "This is a second graph. Give one at a time.");
  checkNoText(root);
  if (graph) visit(graph);
  draft.meaning = "unsaid";
  addDescribed(edges, draft);
}
