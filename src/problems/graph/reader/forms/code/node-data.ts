// What literals say of nodes: which there are, and their estimates and positions.
import { addDescribedNode } from "../../attributes.ts";
import type { Draft, Role } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { fieldOf, type Literal } from "./literal.ts";
import { attributesOf, isNumeric, isScalar, nameIn, nameOf, recordOf } from "./parts.ts";

function addValue(name: string, value: Literal, role: Role, draft: Draft): void {
  if (role === "estimates") {
    if (!isScalar(value)) throw new GraphError(value.line, "There is a list or a dict where an estimate should be.");
    return void draft.estimate(name, nameOf(value), value.line);
  }
  const [x, y, extra] = value.items ?? ["x", "y"].map((axis) => fieldOf(value, (key) => key === axis));
  if (!x || !y || extra) throw new GraphError(value.line, "A position is a pair of numbers.");
  draft.position(name, nameOf(x), nameOf(y), value.line);
}

export function addValues({ line, entries, items }: Literal, role: Role, draft: Draft): void {
  for (const [key, value] of entries ?? []) addValue(nameOf(key), value, role, draft);
  for (const [i, item] of items?.entries() ?? []) {
    if (item.items?.length === 2 && (role === "estimates" || item.items[1].items))
      addValue(nameOf(item.items[0]), item.items[1], role, draft);
    // A bare list is in the order of the nodes' numbers, or else of the names that were listed.
    else if (draft.indexOf.has("0")) addValue(String(i), item, role, draft);
    else if (draft.inListedOrder && i < draft.names.length) addValue(draft.names[i], item, role, draft);
    else throw new GraphError(line, "A list does not say which node each value is for. Use a dict.");
  }
}

export function addNodes({ items, entries }: Literal, draft: Draft): void {
  for (const [key, value] of entries ?? []) {
    if (value.entries) addDescribedNode(nameOf(key), attributesOf(value), key.line, draft);
    else if (isScalar(value) && !isNumeric(value)) draft.alias(nameOf(value), draft.node(nameOf(key), key.line));
    else
      addValue(draft.names[draft.node(nameOf(key), key.line)], value, value.items ? "positions" : "estimates", draft);
  }
  for (const item of items ?? []) {
    const record = recordOf(item.items?.[1]?.entries ? item.items[1] : item);
    const id = item.items?.[1]?.entries ? item.items[0] : (nameIn(record) ?? item);
    addDescribedNode(nameOf(id), attributesOf(record, [id]), item.line, draft);
  }
  draft.inListedOrder = true;
}
