import type { Emitter } from "./emitter.ts";
import type { Source } from "./flow.ts";
import { isGuarded } from "./guards.ts";
import { writtenKey, type NodeOf } from "./tree.ts";

/** The parts of a member expression, ready to pass to a hook. */
export function memberParts(
  out: Emitter,
  node: NodeOf<"MemberExpression">,
): { object: string; key: string; site: (source?: Source) => number } {
  const object = out.expression(node.object);
  const property = writtenKey(node.property, node.computed);
  const key =
    property === undefined ? out.expression(node.property).code : JSON.stringify(property);
  const description = { text: out.text(node), base: out.label(node.object, object), property };
  const isRunOn =
    node.property.type === "SequenceExpression" &&
    /\n\s*\[\s*$/.test(out.slice(node.object.end, node.property.start));
  const flow = {
    object: object.source,
    isRunOn,
    isGuarded: node.computed && isGuarded(out.program.scopes, node),
  };
  const site = (source?: Source): number =>
    out.site(node.property.start, description, { ...flow, source });
  return { object: object.code, key, site };
}
