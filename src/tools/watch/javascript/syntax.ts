import type { AnyNode, Function as FunctionNode, Program } from "acorn";
import { PUTS, TAKES } from "./names.ts";

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";
export const childrenOf = (node: AnyNode): AnyNode[] => Object.values(node).flat().filter(isNode);
export const within = (node: AnyNode): AnyNode[] => [node, ...childrenOf(node).flatMap(within)];

/** Whether it awaits outside any function. */
export const awaits = (node: AnyNode): boolean =>
  node.type === "AwaitExpression" ||
  (node.type === "ForOfStatement" && node.await) ||
  (!("params" in node) && childrenOf(node).some(awaits));

export function nameOf(node: AnyNode | null | undefined): string | null {
  if (node?.type === "Identifier" || node?.type === "PrivateIdentifier") return node.name;
  return node?.type === "MemberExpression" && !node.computed ? nameOf(node.property) : null;
}

export function functionName(node: FunctionNode, parent: AnyNode): string | null {
  if (parent.type === "VariableDeclarator") return nameOf(parent.id);
  if (parent.type === "AssignmentExpression") return nameOf(parent.left);
  return nameOf(node.id) ?? ("key" in parent ? nameOf(parent.key) : null);
}

/** Whether a member is assigned to, and not read. */
export function isTarget(node: AnyNode, [parent, ...above]: readonly AnyNode[]): boolean {
  if (parent.type === "ArrayPattern" || parent.type === "UpdateExpression" || parent.type === "RestElement")
    return true;
  if (parent.type === "Property") return above[0].type === "ObjectPattern" && parent.value === node;
  return "left" in parent && parent.left === node && /^(Assignment|For)/.test(parent.type);
}

/** The methods, whatever their names, with which a class of the learner's puts (true) and takes (false). */
export function ownQueueMethods(programs: readonly Program[]): Map<string, boolean> {
  const calls = (method: AnyNode, names: readonly string[]): boolean =>
    within(method).some(
      (node) =>
        node.type === "CallExpression" &&
        names.includes(nameOf(node.callee) ?? "") &&
        within(node.callee).some(({ type }) => type === "ThisExpression"),
    );
  const found = programs.flatMap(within).flatMap((node): [string, boolean][] => {
    const members = node.type === "ClassBody" ? node.body : [];
    const methods = members.flatMap((each) =>
      each.type === "MethodDefinition" && each.kind === "method" ? [each] : [],
    );
    const puts = methods.filter((each) => each.value.params.length > 0 && calls(each, PUTS) && !calls(each, TAKES));
    const takes = methods.filter((each) => each.value.params.length === 0 && calls(each, TAKES) && !calls(each, PUTS));
    if (puts.length !== 1 || takes.length !== 1) return [];
    return [puts[0], takes[0]].map((each) => [nameOf(each.key) ?? "", each === puts[0]]);
  });
  return new Map(found.filter(([name]) => !PUTS.includes(name) && !TAKES.includes(name)));
}
