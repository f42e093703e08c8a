/** Chooses what to call in pasted code, whose names and parameters are anyone's guess. */
import type { CallRequest } from "../request.ts";
import type { Binding, Scopes } from "./scopes.ts";
import { isFunction, isLoop, type Node, type NodeOf } from "./tree.ts";

const ALGORITHM_NAME = /sort|search|find|bound/i;
const LOW = /^(l|lo|low|left|start|begin|first|from|p)(idx|index)?$/i;
const HIGH = /^(r|h|hi|high|right|end|last|to)(idx|index)?$/i;
const LENGTH = /^(n|len|length|size|count)$/i;

function parametersOf({ routine }: Binding): Node[] {
  return isFunction(routine) ? routine.params : [];
}

function likelyEntry(tree: NodeOf<"Program">, tops: Binding[]): Binding | undefined {
  const takers = tops.filter((binding) => parametersOf(binding).length > 0);
  const isHelper = (binding: Binding): boolean =>
    takers.some(({ routine }) => {
      const isCaller = [...binding.usedBy].some((user) => user.node === routine);
      return isCaller && routine !== binding.routine;
    });
  const size = ({ routine }: Binding): number => (routine ? routine.end - routine.start : 0);
  const roots = takers.filter((binding) => !isHelper(binding)).sort((a, b) => size(b) - size(a));
  const fitting = roots.find(({ name }) => ALGORITHM_NAME.test(name) && !/^is[A-Z]/.test(name));
  // With a loop at the top level, the algorithm is that loop and the functions only serve it.
  return fitting ?? (tree.body.some(isLoop) ? undefined : roots[0]);
}

/** Fills in parameters such as `n`, `low` and `high` around the given arguments. */
function fitArguments(call: CallRequest, entry: Binding): CallRequest {
  const required = parametersOf(entry).flatMap((node) =>
    node.type === "Identifier" ? node.name : [],
  );
  const input = call.args[call.input ?? -1];
  if (!Array.isArray(input) || required.length <= call.args.length) return call;

  const fitted: CallRequest = { ...call, args: [] };
  let spare = required.length - call.args.length;
  let next = 0;
  for (const name of required) {
    const filler = [LOW, HIGH, LENGTH].findIndex((pattern) => pattern.test(name));
    if (filler >= 0 && spare > 0 && next > 0) {
      fitted.args.push([0, input.length - 1, input.length][filler]);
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
): CallRequest | undefined {
  const names = scopes.opened.get(tree)?.names;
  const tops = [...(names?.values() ?? [])].flatMap((binding) =>
    binding?.file === 0 ? binding : [],
  );
  const entry = names?.get(call.name) ?? likelyEntry(tree, tops);
  return entry && fitArguments({ ...call, name: entry.name }, entry);
}
