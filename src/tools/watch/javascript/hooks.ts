import type { AnyNode, CallExpression, Function as FunctionNode, MemberExpression, Program } from "acorn";
import { isMethodOfNote, PUT_FUNCTION, TAKE_FUNCTION } from "./names.ts";

/** The global through which hooked code reaches its `Recorder`. */
export const HOOK = "_tilepath_";

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";
const childrenOf = (node: AnyNode): AnyNode[] => Object.values(node).flat().filter(isNode);
const within = (node: AnyNode): AnyNode[] => [node, ...childrenOf(node).flatMap(within)];

function nameOf(node: AnyNode | null | undefined): string | null {
  if (node?.type === "Identifier" || node?.type === "PrivateIdentifier") return node.name;
  return node?.type === "MemberExpression" && !node.computed ? nameOf(node.property) : null;
}

function functionName(node: FunctionNode, parent: AnyNode): string | null {
  if (parent.type === "VariableDeclarator") return nameOf(parent.id);
  if (parent.type === "AssignmentExpression") return nameOf(parent.left);
  return nameOf(node.id) ?? ("key" in parent ? nameOf(parent.key) : null);
}

/** Whether a member is assigned to, and not read. */
function isTarget(node: AnyNode, [parent, ...above]: readonly AnyNode[]): boolean {
  if (parent.type === "ArrayPattern" || parent.type === "UpdateExpression" || parent.type === "RestElement")
    return true;
  if (parent.type === "Property") return above[0].type === "ObjectPattern" && parent.value === node;
  return "left" in parent && parent.left === node && /^(Assignment|For)/.test(parent.type);
}

/** Adds calls of the recorder to parsed code. Text is only ever inserted, with no line break, so lines stay the same. */
export function addHooks(source: string, program: Program): { code: string; lines: number[] } {
  const lines: number[] = [];
  const opening = new Map<number, string>();
  const closing = new Map<number, string>();
  const called = within(program).flatMap((node) =>
    node.type === "CallExpression" && node.callee.type === "Identifier" ? [node.callee.name] : [],
  );
  const hasOwnQueue = [PUT_FUNCTION, TAKE_FUNCTION].every((pattern) => called.some((name) => pattern.test(name)));
  const selfCalls = new Set<AnyNode>();

  const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;
  const site = (node: AnyNode): number => lines.push(lineOf(node)) - 1;
  const textOf = ({ start, end }: AnyNode): string => source.slice(start, end);
  // Outer nodes are wrapped first.
  function wrap({ start, end }: { start: number; end: number }, before: string, after: string): void {
    opening.set(start, (opening.get(start) ?? "") + before);
    if (start === end) opening.set(start, opening.get(start) + after);
    else closing.set(end, after + (closing.get(end) ?? ""));
  }
  const pass = (node: AnyNode, method: string, ...first: (string | number)[]): void =>
    wrap(node, ` ${HOOK}.${method}(${first.map((each) => `${each},`).join("")}(`, "))");
  const canWrap = ({ object, optional }: MemberExpression): boolean =>
    !optional && object.type !== "Super" && !textOf(object).includes("?.");

  function hookFunction(node: FunctionNode & AnyNode, parent: AnyNode): void {
    const name = functionName(node, parent);
    if (!name || node.generator || node.async) return;
    const calls = within(node.body).filter(
      (each) =>
        each.type === "CallExpression" &&
        nameOf(each.callee) === name &&
        (each.callee.type !== "MemberExpression" || each.callee.object.type === "ThisExpression"),
    );
    if (calls.length === 0) return;
    for (const call of calls) selfCalls.add(call);
    const names = node.params
      .map((param) => (param.type === "AssignmentPattern" ? param.left : param))
      .flatMap(within)
      .flatMap((each) => (each.type === "Identifier" ? [each.name] : []))
      .map((each) => `typeof ${each} === "undefined" ? null : ${each}`);
    const here = site(node);
    const [enter, leave] = [`${HOOK}.enter(${here},[${names}]);try{`, `}finally{${HOOK}.leave(${here})}`];
    if (node.body.type === "BlockStatement") wrap({ start: node.body.start + 1, end: node.body.end - 1 }, enter, leave);
    else wrap(node.body, `(()=>{${enter}return(`, `)${leave}})()`);
  }

  function hookCall(node: CallExpression): void {
    const { callee } = node;
    const name = nameOf(callee) ?? "";
    if (selfCalls.has(node)) wrap(node, ` ${HOOK}.second(${HOOK}.calling(${site(node)}),`, ")");
    else if (callee.type === "Identifier") {
      if (hasOwnQueue && (PUT_FUNCTION.test(name) || TAKE_FUNCTION.test(name)))
        pass(callee, "helper", site(node), `${PUT_FUNCTION.test(name)}`);
    } else if (callee.type === "MemberExpression" && callee.property.type === "Identifier") {
      if (!isMethodOfNote(name) || !canWrap(callee) || node.optional) return;
      pass(callee.object, "on", site(callee.property), `"${name}"`);
      const [only] = node.arguments;
      if (node.arguments.length === 1 && only.type === "SpreadElement") pass(only.argument, "spread");
    }
  }

  function hookIndex(node: MemberExpression, above: readonly AnyNode[]): void {
    const [parent] = above;
    if (!node.computed || !canWrap(node)) return;
    const { object, property } = node;
    const appends = property.type === "UpdateExpression" || textOf(property) === `${textOf(object)}.length`;
    const stores = appends && parent.type === "AssignmentExpression" && parent.left === node && parent.operator === "=";
    if (stores) pass(parent.right, "store", site(node));
    pass(object, "of");
    if (isTarget(node, above) && !stores) pass(property, "overwrite", site(node));
    else if (!stores) pass(property, "at", site(node));
  }

  function visit(node: AnyNode, above: readonly AnyNode[]): void {
    if (/^(For|While|DoWhile)/.test(node.type) && "body" in node) {
      const open = node.type.includes("While");
      wrap(node.body as AnyNode, `{${HOOK}.tick(${lineOf(node)},${open});`, "}");
    }
    if (node.type === "ForOfStatement" && !node.await && node.right.type !== "ArrayExpression") {
      const { right } = node;
      const view = right.type === "CallExpression" && right.callee.type === "MemberExpression" ? right.callee : null;
      if (!view || !/^(keys|values|entries)$/.test(nameOf(view) ?? "")) pass(right, "each", site(node));
      else if (canWrap(view)) pass(view.object, "view", site(node), `"${nameOf(view)}"`);
    }
    if (node.type === "ReturnStatement" && node.argument) pass(node.argument, "back", lineOf(node));
    if (node.type === "AssignmentExpression" && node.operator === "=" && node.left.type === "Identifier") {
      const { name } = node.left;
      const { right } = node;
      const derived = right.type === "CallExpression" || right.type === "ArrayExpression";
      if (derived && within(right).some((each) => each.type === "Identifier" && each.name === name))
        pass(right, "again", site(node), name);
    }
    if (node.type === "CallExpression") hookCall(node);
    if (node.type === "MemberExpression") hookIndex(node, above);
    if ("params" in node) hookFunction(node, above[0]);
    // A call inside the callee of `new` would become what is constructed.
    const children = node.type === "NewExpression" ? node.arguments : childrenOf(node);
    for (const child of children) visit(child, [node, ...above]);
  }
  visit(program, []);

  const places = [...new Set([...opening.keys(), ...closing.keys(), source.length])].sort((a, b) => a - b);
  const code = places
    .map((at, i) => source.slice(places[i - 1] ?? 0, at) + (closing.get(at) ?? "") + (opening.get(at) ?? ""))
    .join("");
  const kept = program.body
    .map((node) => (node.type === "ExportNamedDeclaration" ? node.declaration : node))
    .flatMap((node) => (node?.type === "VariableDeclaration" ? node.declarations : []))
    .flatMap(({ id }) =>
      id.type === "Identifier" ? [`${HOOK}.keep("${id.name}",${lineOf(id)},()=>${id.name});`] : [],
    );
  return { code: `${code}\n;${kept.join("")}`, lines };
}
