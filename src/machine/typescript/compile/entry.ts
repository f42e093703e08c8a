/** Chooses what to call in pasted code, whose names and parameters are anyone's guess. */
import type { Role, Signature } from "../../../trace/signature.ts";
import type { CallRequest } from "../../request.ts";
import { ROLES } from "../../roles.ts";
import type { Scopes } from "./scopes.ts";
import { isLoop, type NodeOf } from "./tree.ts";

const ALGORITHM_NAME = /sort|search|find|bound/i;
const INDEX_ROLES: Role[] = ["zero", "last-index", "length"];

function likelyEntry(
  tree: NodeOf<"Program">,
  scopes: Scopes,
  signatures: Signature[],
): Signature | undefined {
  const size = ({ name }: Signature): number => {
    const routine = scopes.opened.get(tree)?.names.get(name)?.routine;
    return routine ? routine.end - routine.start : 0;
  };
  const roots = signatures
    .filter(({ callers }) => callers.length === 0)
    .sort((a, b) => size(b) - size(a));
  const fitting = roots.find(({ name }) => ALGORITHM_NAME.test(name) && !/^is[A-Z]/.test(name));
  // With a loop at the top level, the algorithm is that loop and the functions only serve it.
  return fitting ?? (tree.body.some(isLoop) ? undefined : roots[0]);
}

/** Fills in parameters such as `n`, `low` and `high` around the given arguments. */
function fitArguments(call: CallRequest, { parameters }: Signature): CallRequest {
  const input = call.args[call.input ?? -1];
  if (!Array.isArray(input) || parameters.length <= call.args.length) return call;

  const fitted: CallRequest = { ...call, args: [] };
  let spare = parameters.length - call.args.length;
  let next = 0;
  for (const { roles, isKnown } of parameters) {
    const role = isKnown && roles[0] !== "list" ? roles.at(0) : undefined;
    // Until the given arguments are placed, anything but an index may be meant for one of them.
    if (role && spare > 0 && (INDEX_ROLES.includes(role) || next === call.args.length)) {
      fitted.args.push(ROLES[role].value(input));
      spare--;
    } else if (next < call.args.length) {
      if (next === call.input) fitted.input = fitted.args.length;
      if (next === call.target) fitted.target = fitted.args.length;
      fitted.args.push(call.args[next++]);
    }
  }
  return fitted;
}

export function adaptCall(
  call: CallRequest,
  tree: NodeOf<"Program">,
  scopes: Scopes,
  signatures: Signature[],
): CallRequest | undefined {
  const isDeclared = scopes.opened.get(tree)?.names.get(call.name) !== undefined;
  const entry = isDeclared
    ? signatures.find(({ name }) => name === call.name)
    : likelyEntry(tree, scopes, signatures);
  if (entry) return fitArguments({ ...call, name: entry.name }, entry);
  return isDeclared ? call : undefined;
}
