import { assignable } from "./constants.ts";
import { computed, type Emitted, type Emitter } from "./emitter.ts";
import type { Source } from "./flow.ts";
import { unwrappedChain } from "./calls.ts";
import { memberParts } from "./members.ts";
import { writtenKey, type Node, type NodeOf } from "./tree.ts";

/** A variable that a pattern sets. Its write is recorded once the whole pattern has run. */
export interface Leaf {
  node: NodeOf<"Identifier">;
  source?: Source;
}

/** Rewrites a pattern and collects its variables. `parts` gives each element its own source. */
export function pattern(
  out: Emitter,
  node: Node,
  source: Source | undefined,
  leaves: Leaf[],
  parts?: (Source | undefined)[],
): string {
  const part = (key: string | number | undefined): Source | undefined =>
    source && key !== undefined ? { kind: "part", of: source, key } : undefined;
  switch (node.type) {
    case "Identifier":
      leaves.push({ node, source });
      return out.bindingOf(node) ? assignable(out, node) : node.name;
    case "AssignmentPattern":
      return `${pattern(out, node.left, source, leaves)} = ${out.expression(node.right).code}`;
    case "RestElement":
      return `...${pattern(out, node.argument, source, leaves)}`;
    case "ArrayPattern":
      return out.spliced(node, (child) => {
        const index = (node.elements as (Node | null)[]).indexOf(child);
        const rest: Source | undefined = source && { kind: "rest", of: source, from: index };
        const element = child.type === "RestElement" ? rest : (parts?.[index] ?? part(index));
        return pattern(out, child, element, leaves);
      });
    case "ObjectPattern":
      return out.spliced(node, (child) => {
        if (child.type !== "Property") return pattern(out, child, undefined, leaves);
        const key = child.computed
          ? `[${out.expression(child.key).code}]`
          : out.slice(child.key.start, child.key.end);
        return `${key}: ${pattern(out, child.value, part(writtenKey(child.key, child.computed)), leaves)}`;
      });
    case "MemberExpression": {
      if (node.object.type === "Super") return unwrappedChain(out, node);
      const { object, key, site } = memberParts(out, node);
      const isPrivate = node.property.type === "PrivateIdentifier";
      const setter = isPrivate ? [`(o,v)=>o.${JSON.parse(key) as string}=v`] : [];
      return `${out.markedHook("target", site(source), object, key, ...setter)}.value`;
    }
    default:
      throw new Error(`A ${node.type} cannot be assigned to.`);
  }
}

/** Code that records each variable of a pattern; none in an untraced run. */
export function leafWrites(
  out: Emitter,
  leaves: Leaf[],
  declares: boolean,
  isSilent = false,
): string[] {
  return leaves
    .filter(({ node }) => out.traced && out.bindingOf(node))
    .map(({ node, source }) =>
      out.wrote(out.bindingOf(node), node, node.name, { source, isSilent }, declares),
    );
}

/** `target = value` for a pattern, and the writes to record after it. */
export function destructure(
  out: Emitter,
  target: Node,
  value: Node,
  declares: boolean,
): [string, string[]] {
  const leaves: Leaf[] = [];
  let code: string;
  const elements = value.type === "ArrayExpression" ? value.elements : [null];
  const isPlain = elements.every((element) => element && element.type !== "SpreadElement");
  if (target.type === "ArrayPattern" && isPlain) {
    // A swap: the array between the two sides is never shown.
    const held = (elements as Node[]).map((element) => out.hold(element, out.expression(element)));
    const sources = held.map(({ source }) => source);
    const left = pattern(out, target, undefined, leaves, sources);
    code = `${left} = [${held.map(({ code }) => code).join(",")}]`;
  } else {
    const held = out.hold(value, out.expression(value));
    code = `${pattern(out, target, held.source, leaves)} = ${held.code}`;
  }
  return [code, leafWrites(out, leaves, declares)];
}

const isLogical = (operator: string): boolean => ["||", "&&", "??"].includes(operator);

function assignVariable(
  out: Emitter,
  node: NodeOf<"Identifier">,
  operator: string,
  value: Emitted,
): Emitted {
  const { source: own } = out.expression(node);
  const name = assignable(out, node);
  const binding = out.bindingOf(node);
  if (isLogical(operator)) {
    const write = out.wrote(binding, node, `${name} = ${value.code}`, { source: value.source });
    return { code: `(${name} ${operator} (${write}))`, source: own };
  }
  const source = operator ? computed([own, value.source], operator === "-") : value.source;
  const code = out.wrote(binding, node, `${name} ${operator}= ${value.code}`, { source });
  return { code: `(${code})`, source: own };
}

/** Private fields have no key to hand to a hook, so they are changed in place and then reported. */
function changePrivate(
  out: Emitter,
  node: NodeOf<"MemberExpression">,
  change: (field: string) => string,
  source?: Source,
): Emitted {
  const { object, key, site } = memberParts(out, node);
  const field = `${out.scratch}.${JSON.parse(key) as string}`;
  const postfix = /(\+\+|--)$/.exec(change(field))?.[0];
  // The new value is worked out from the old, since reading it back could call a getter.
  const values = postfix
    ? [`${out.scratch}=${change(field)}`, postfix + out.scratch]
    : [change(field)];
  const args = [`${out.scratch}=${object}`, key, ...values];
  return { code: out.markedHook("wrotePrivate", site(source), ...args), source };
}

function assignMember(
  out: Emitter,
  node: NodeOf<"MemberExpression">,
  operator: string,
  value: Emitted,
): Emitted {
  const isCopy = operator === "" || isLogical(operator);
  if (node.object.type === "Super") {
    return { code: `(${unwrappedChain(out, node)} ${operator}= ${value.code})` };
  }
  if (node.property.type === "PrivateIdentifier") {
    const change = (field: string): string => `${field} ${operator}= (${value.code})`;
    return changePrivate(out, node, change, isCopy ? value.source : undefined);
  }
  const { object, key, site } = memberParts(out, node);
  if (operator === "") {
    const code = out.markedHook("set", site(value.source), object, key, value.code);
    return { code, source: value.source };
  }
  const readSite = site();
  const old = out.markedHook("load", readSite, out.scratch);
  const skip = out.hookName("UNCHANGED");
  const choices: Record<string, string> = {
    "||": `${old} ? ${skip} : ${value.code}`,
    "&&": `${old} ? ${value.code} : ${skip}`,
    "??": `${old} != null ? ${skip} : ${value.code}`,
  };
  const source = isCopy
    ? value.source
    : computed([{ kind: "temporary", site: readSite }, value.source]);
  const place = `${out.scratch}=${out.hook("place", object, key)}`;
  const next = choices[operator] ?? `${old} ${operator} (${value.code})`;
  return { code: out.markedHook("store", site(source), place, next), source };
}

export function assignment(out: Emitter, node: NodeOf<"AssignmentExpression">): Emitted {
  const { left, right } = node;
  const operator = node.operator.slice(0, -1);
  if (left.type === "Identifier") return assignVariable(out, left, operator, out.expression(right));
  if (left.type === "MemberExpression")
    return assignMember(out, left, operator, out.expression(right));
  const [code, writes] = destructure(out, left, right, false);
  return { code: writes.length > 0 ? out.hook("first", code, ...writes) : `(${code})` };
}

export function update(out: Emitter, node: NodeOf<"UpdateExpression">, isUsed: boolean): Emitted {
  const { argument, operator } = node;
  const givesOld = isUsed && !node.prefix;
  const change = (target: string): string =>
    givesOld ? target + operator : ` ${operator}${target}`;
  if (argument.type !== "MemberExpression") {
    const { code: name, source: own } = out.expression(argument);
    const target = argument.type === "Identifier" ? assignable(out, argument) : name;
    const binding = out.bindingOf(argument);
    const flow = { source: computed([own]) };
    if (!givesOld || !out.traced)
      return { code: `(${out.wrote(binding, argument, change(target), flow)})` };
    return { code: out.hook("first", change(target), out.wrote(binding, argument, name, flow)) };
  }
  if (argument.object.type === "Super")
    return { code: `(${change(unwrappedChain(out, argument))})` };
  if (argument.property.type === "PrivateIdentifier") return changePrivate(out, argument, change);
  const { object, key, site } = memberParts(out, argument);
  const readSite = site();
  const writeSite = site(computed([{ kind: "temporary", site: readSite }]));
  const flags = [String(operator === "++"), String(givesOld)];
  return { code: out.markedHook("bump", writeSite, readSite, object, key, ...flags) };
}

export function declarators(out: Emitter, node: NodeOf<"VariableDeclaration">): string[] {
  return node.declarations.flatMap(({ id, init }) => {
    if (id.type !== "Identifier") {
      const [code, writes] = destructure(out, id, init ?? id, true);
      return writes.length > 0 ? [code, `{}=[${writes.join(",")}]`] : code;
    }
    // `var x;` keeps whatever value `x` had.
    const value = init ? out.expression(init) : { code: node.kind === "var" ? id.name : "void 0" };
    return `${id.name}=${out.wrote(out.bindingOf(id), id, value.code, { source: value.source }, true)}`;
  });
}
