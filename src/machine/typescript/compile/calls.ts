/** Calls stay calls: routing them through a helper would double the stack that each one takes. */
import type { Emitted, Emitter } from "./emitter.ts";
import type { Flow, Member } from "./flow.ts";
import type { Scope } from "./scopes.ts";
import { writtenKey, type Node, type NodeOf } from "./tree.ts";

type Call = NodeOf<"CallExpression" | "NewExpression">;

function accessor(out: Emitter, node: NodeOf<"MemberExpression">): string {
  if (node.computed) return `[${out.expression(node.property).code}]`;
  return `.${out.slice(node.property.start, node.property.end)}`;
}

/** A chain of members and calls left as it is, for where a hook would lose its `this`. */
export function unwrappedChain(out: Emitter, node: Node): string {
  if (node.type === "ChainExpression") return `(${unwrappedChain(out, node.expression)})`;
  if (node.type === "Super") return "super";
  if (node.type === "MemberExpression") {
    const access = accessor(out, node);
    const link = node.optional ? `?.${access.replace(/^\./, "")}` : access;
    return unwrappedChain(out, node.object) + link;
  }
  if (node.type === "CallExpression" && node.callee.type !== "Super") {
    const args = node.arguments.map((argument) => out.expression(argument).code);
    return `${unwrappedChain(out, node.callee)}${node.optional ? "?." : ""}(${args.join(",")})`;
  }
  return `(${out.expression(node).code})`;
}

/** `a?.b.c` becomes a test of `a`, and then an ordinary `a.b.c`. */
export function chain(out: Emitter, whole: Node): Emitted {
  const tested: Node[] = [];
  for (let link = whole; link.type === "MemberExpression" || link.type === "CallExpression";) {
    const inner: Node = link.type === "MemberExpression" ? link.object : link.callee;
    const isOptionalMethod =
      link.optional && link.type === "CallExpression" && /Member|Chain/.test(inner.type);
    if (isOptionalMethod) return { code: `(${unwrappedChain(out, whole)})` };
    if (link.optional) tested.unshift(inner);
    link = inner;
  }
  const tests = tested.map((node) => {
    const emitted = out.expression(node);
    out.program.replacements.set(node, { ...emitted, code: out.scratch });
    return `(${out.scratch}=${emitted.code}) == null ? void 0 : `;
  });
  const rest = out.expression(whole);
  return { ...rest, code: `(${tests.join("")}${rest.code})` };
}

function callee(out: Emitter, node: Call, site: number, flow: Flow): string {
  const target = node.callee;
  const isMethod = target.type === "MemberExpression" && node.type === "CallExpression";
  if (target.type === "Super" || target.type === "ChainExpression")
    return unwrappedChain(out, target);
  const arms = node.arguments.length === 0 ? site : undefined;
  if (!isMethod) {
    const value = out.expression(target);
    return `(${out.hook("callee", site, (arms ? out.hold(target, value, { arms }) : value).code)})`;
  }
  if (target.object.type === "Super") return unwrappedChain(out, target);

  const object = out.expression(target.object);
  flow.method = writtenKey(target.property, target.computed);
  Object.assign(out.program.sites[site], {
    base: out.label(target.object, object),
    property: flow.method,
  });
  let { code } = object;
  if (!out.program.scopes.globals.has(target.object)) {
    ({ code, source: flow.object } = out.hold(target.object, object, { arms }));
  }
  return (
    out.markedHook("receiver", site, code, JSON.stringify(flow.method ?? "…")) +
    accessor(out, target)
  );
}

/** `this` comes to exist when `super(...)` returns. */
function afterSuper(out: Emitter, node: Node, code: string): string {
  let scope: Scope | undefined = out.scope;
  while (scope && !scope.names.has("this")) scope = scope.parent;
  const binding = scope?.names.get("this");
  return binding?.usedBy.size ? out.wrote(binding, node, code, { isSilent: true }) : code;
}

export function call(out: Emitter, node: Call): Emitted {
  const members: Member[] = [];
  const at = node.callee.type === "MemberExpression" ? node.callee.property : node;
  const isRunOn = /^[ \t]*\n\s*\(/.test(out.slice(node.callee.end, node.end));
  const site = out.site(at.start, { text: out.text(node.callee) }, { members, isRunOn });
  const target = callee(out, node, site, out.program.flows[site]);
  const isOnBlock = /^(alloc|free)$/.test(out.text(node.callee));
  const args = node.arguments.map((argument, index) => {
    const isSpread = argument.type === "SpreadElement";
    const arms = index === node.arguments.length - 1 ? site : undefined;
    const held = out.hold(argument, out.expression(isSpread ? argument.argument : argument), {
      arms,
    });
    members.push({ source: held.source, isSpread });
    if (isSpread) return `...${held.code}`;
    return isOnBlock ? out.hook("blockArgument", site, held.code) : held.code;
  });

  let code = `${node.type === "NewExpression" ? "new " : ""}${target}${out.mark(site)}(${args.join(",")})`;
  if (node.callee.type === "Super") code = afterSuper(out, node, code);
  if (out.program.watchesPromises) code = out.hook("promised", code);
  return { code: out.watch("result", site, code), source: { kind: "temporary", site } };
}
