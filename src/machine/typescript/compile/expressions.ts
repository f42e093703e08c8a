import { assignment, update } from "./assignments.ts";
import { call, chain, unwrappedChain } from "./calls.ts";
import { withClosures } from "./closures.ts";
import { comparison, isComparison, truthOf } from "./comparisons.ts";
import { computed, type Emitted, type Emitter } from "./emitter.ts";
import type { Member, Source } from "./flow.ts";
import { classOrFunction, named } from "./functions.ts";
import { memberParts } from "./members.ts";
import { isFunction, writtenKey, type Node, type NodeOf } from "./tree.ts";

function member(out: Emitter, node: NodeOf<"MemberExpression">): Emitted {
  if (node.object.type === "Super") return { code: unwrappedChain(out, node) };
  const { object, key, site: makeSite } = memberParts(out, node);
  const site = makeSite();
  const code =
    node.property.type === "PrivateIdentifier"
      ? out.markedHook(
          "readPrivate",
          site,
          `${out.scratch}=${object}`,
          key,
          `${out.scratch}.#${node.property.name}`,
        )
      : out.markedHook(node.computed ? "get" : "getNamed", site, object, key);
  return { code, source: { kind: "temporary", site }, member: site };
}

function binary(out: Emitter, node: NodeOf<"BinaryExpression">): Emitted {
  const [left, right] = [expression(out, node.left), expression(out, node.right)];
  const leftCode = node.left.type === "PrivateIdentifier" ? left.code : `(${left.code})`;
  const code = `(${leftCode} ${node.operator} (${right.code}))`;
  if (node.operator === "in" || node.operator === "instanceof") return { code };
  return { code, source: computed([left.source, right.source], node.operator === "-") };
}

/** Only a run can tell which branch gives the value, so each records into one temporary. */
function branches(
  out: Emitter,
  nodes: Node[],
  join: (codes: string[]) => string,
  testsFirst = false,
): Emitted {
  const emitted = nodes.map((node) => expression(out, node));
  if (!out.traced || !emitted.some(({ source }) => source)) {
    return { code: join(emitted.map(({ code }) => `(${code})`)) };
  }
  const site = out.site(nodes[0].start);
  const codes = emitted.map((branch, index) => {
    return out.hold(nodes[index], branch, { into: site, isTested: testsFirst && index === 0 }).code;
  });
  return { code: join(codes), source: { kind: "temporary", site } };
}

function literal(out: Emitter, node: NodeOf<"ArrayExpression" | "ObjectExpression">): Emitted {
  const members: Member[] = [];
  const methods: NodeOf<"Property">[] = [];
  let code = out.spliced(node, (child) => {
    if (child.type === "SpreadElement") {
      const spread = out.hold(child, expression(out, child.argument));
      members.push({ source: spread.source, isSpread: true });
      return `...${spread.code}`;
    }
    const isProperty = child.type === "Property";
    const key = isProperty ? writtenKey(child.key, child.computed) : undefined;
    const value = isProperty ? child.value : child;
    // These functions get their name or their `super` from standing right here.
    const staysBare =
      isProperty && isFunction(value) && (child.method || child.kind !== "init" || child.computed);
    if (staysBare) methods.push(child);
    const emitted = staysBare ? { code: classOrFunction(out, value) } : expression(out, value);
    members.push({ source: emitted.source, key });
    if (!isProperty) return emitted.code;
    if (child.shorthand) return out.slice(child.start, child.end);
    return out.spliced(child, (part) => {
      return part === value
        ? emitted.code
        : child.computed
          ? expression(out, part).code
          : out.slice(part.start, part.end);
    });
  });
  if (members.some(({ source }) => source)) {
    code = out.watch("made", out.site(node.start, {}, { members }), code);
  }
  for (const { key, computed, value } of methods) {
    code = withClosures(out, value, code, writtenKey(key, computed));
  }
  return { code: `(${code})` };
}

function pause(out: Emitter, node: NodeOf<"AwaitExpression" | "YieldExpression">): Emitted {
  const keyword = node.type === "AwaitExpression" ? "await" : node.delegate ? "yield*" : "yield";
  const value = node.argument ? expression(out, node.argument).code : "void 0";
  const frame = out.frame ?? "void 0";
  return { code: out.hook("resume", frame, `${keyword} ${out.hook("pause", frame, value)}`) };
}

export function expression(out: Emitter, node: Node): Emitted {
  const replacement = out.program.replacements.get(node);
  if (replacement) return replacement;
  switch (node.type) {
    case "Identifier":
    case "ThisExpression": {
      const binding = out.bindingOf(node);
      const source: Source | undefined = binding && { kind: "variable", variable: binding.id };
      return { code: out.slice(node.start, node.end), source };
    }
    case "MemberExpression":
      return member(out, node);
    case "ChainExpression":
      return chain(out, node.expression);
    case "CallExpression":
    case "NewExpression":
      return call(out, node);
    case "TaggedTemplateExpression":
      return { code: unwrappedChain(out, node.tag) + expression(out, node.quasi).code };
    case "AssignmentExpression":
      return assignment(out, node);
    case "UpdateExpression":
      return update(out, node, true);
    case "BinaryExpression":
      return isComparison(node) ? { code: comparison(out, node) } : binary(out, node);
    case "LogicalExpression":
      return branches(
        out,
        [node.left, node.right],
        ([a, b]) => `(${a} ${node.operator} ${b})`,
        node.operator !== "??",
      );
    case "ConditionalExpression": {
      const test = truthOf(out, node.test);
      return branches(
        out,
        [node.consequent, node.alternate],
        ([a, b]) => `((${test}) ? ${a} : ${b})`,
      );
    }
    case "SequenceExpression": {
      const parts = node.expressions.map((part) => expression(out, part));
      return { code: `(${parts.map(({ code }) => code).join(",")})`, source: parts.at(-1)?.source };
    }
    case "ArrayExpression":
    case "ObjectExpression":
      return literal(out, node);
    case "AwaitExpression":
    case "YieldExpression":
      return pause(out, node);
    case "FunctionExpression":
    case "ArrowFunctionExpression":
    case "ClassExpression":
      return { code: withClosures(out, node, named(out, node)) };
    case "UnaryExpression":
      if (node.operator === "delete") return deletion(out, node.argument);
      if (node.operator === "!") return { code: `!(${truthOf(out, node.argument)})` };
  }
  const sources: (Source | undefined)[] = [];
  const code = out.spliced(node, (child) => {
    const emitted = expression(out, child);
    sources.push(emitted.source);
    return emitted.code;
  });
  const isVerdict = node.type === "UnaryExpression" && !"+-~".includes(node.operator);
  return { code, source: isVerdict ? undefined : computed(sources) };
}

function deletion(out: Emitter, target: Node): Emitted {
  if (target.type !== "MemberExpression" || target.object.type === "Super") {
    return { code: `delete ${unwrappedChain(out, target)}` };
  }
  const { object, key, site } = memberParts(out, target);
  return { code: out.markedHook("remove", site(), object, key) };
}

/** An expression whose value nothing uses. */
export function effect(out: Emitter, node: Node): string {
  if (node.type === "UpdateExpression") return update(out, node, false).code;
  if (node.type !== "SequenceExpression") return expression(out, node).code;
  return `(${node.expressions.map((part) => effect(out, part)).join(",")})`;
}
