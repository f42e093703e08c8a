/** Where libc++ keeps the parts of its linked containers, by their names in the debug information. */
import { allFields } from "../../debug/members.ts";
import type { CppType, Field } from "../../debug/types.ts";
import { roundUp } from "../../ir/types.ts";
import type { Form } from "./forms.ts";

const WORD = 8;

/** Offsets in the container, and then in a node. Those that a container has no use for are 0. */
export interface Layout {
  size: number;
  /** The pointer to the first node, or to a deque's first block. */
  first: number;
  /** The node that stands for `end()`. */
  end: number;
  /** A hash table's number of buckets, or the index of a deque's first item in its blocks. */
  count: number;
  /** A tree's left link is at 0, as is a list's link back. */
  next: number;
  parent: number;
  key: number;
  value: number;
  nodeSize: number;
}

function alignOf(type: CppType): number {
  if (type.kind === "array") return alignOf(type.element);
  if (type.kind !== "record") return Math.max(1, type.size);
  const members = [...type.fields, ...type.bases];
  const most = Math.max(1, ...members.map((member) => alignOf(member.type)));
  // What comes before its first member is the pointer to a virtual table.
  const isHidden = members.every(({ offset }) => offset >= WORD);
  return isHidden && type.size % WORD === 0 ? Math.max(most, WORD) : most;
}

/** The least deeply nested of that name. */
function fieldOf(type: CppType, name: string): Field | undefined {
  const fields = allFields(type);
  for (const field of fields) {
    if (field.name === name) return field;
    fields.push(...allFields(field.type, field.offset));
  }
  return undefined;
}

function measure({ type, kind, isMap, item }: Form, key: Form): Layout {
  const at = (name: string): number => fieldOf(type, name)?.offset ?? 0;
  const end =
    kind === "hash" || kind === "deque"
      ? undefined
      : fieldOf(type, kind === "tree" ? "__end_node_" : "__end_");
  const endSize = end?.type.size ?? 0;
  // A node's value may lie in the padding at the end of its links.
  const links =
    kind === "list"
      ? Math.max(...allFields(end?.type).map((field) => field.offset + field.type.size))
      : endSize + 2 * WORD + (kind === "tree" ? 1 : 0);
  const align = Math.max(alignOf(key.type), alignOf(item.type));
  const start = roundUp(links, align);
  const value = start + (isMap ? roundUp(key.size, alignOf(item.type)) : 0);
  return {
    size: at("__size_"),
    first: at(kind === "tree" ? "__begin_node_" : kind === "hash" ? "__first_node_" : "__begin_"),
    end: end?.offset ?? 0,
    count: kind === "hash" ? at("__bucket_list_") + WORD : at("__start_"),
    next: kind === "tree" ? endSize : kind === "list" ? WORD : 0,
    parent: endSize + WORD,
    key: start,
    value,
    nodeSize: roundUp(value + item.size, Math.max(align, WORD)),
  };
}

const layouts = new WeakMap<Form, Layout>();

export function layoutOf(form: Form): Layout {
  let layout = layouts.get(form);
  if (!layout) layouts.set(form, (layout = measure(form, form.argument(0))));
  return layout;
}
