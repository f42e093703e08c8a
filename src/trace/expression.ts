/**
 * The little expressions with which an author points at a value: `lo`, `a[i + 1]`, `node.next`.
 * They are looked up in a state, never run, so they read the same in every language.
 */
import type { Frame, Slot, State, Value } from "./state.ts";
import { hasItems, isInside, objectOf } from "./values.ts";

export type Found = Pick<Slot, "value" | "identity">;

const TOKEN = /[A-Za-z_$][\w$]*|\d+|->|\S/g;

/** The frame whose line a step shows, which for a call is the caller's. */
function frameShown(state: State): Frame {
  const calls = state.statement !== "enter" && state.events.at(-1)?.kind === "call";
  return state.returning ?? state.frameAt(Math.max(0, state.depth - Number(calls)));
}

function variableIn(state: State, name: string): Found | undefined {
  for (const { variables, captured } of [frameShown(state), ...state.stack.toReversed()]) {
    const variable = [...captured, ...variables].findLast((one) => one.name === name);
    if (variable) return variable;
  }
  return undefined;
}

function memberOf(state: State, owner: Value, key: Value): Found | undefined {
  const object = objectOf(state, owner);
  if (typeof owner === "string" && typeof key === "number") return plain(owner[key]);
  if (!object || !hasItems(object)) return object?.entries().find((one) => one.key === key)?.slot;
  if (key === "length") return plain(object.length);
  return typeof key === "number" && isInside(object, key)
    ? object.items(key, key + 1)[0]
    : undefined;
}

const plain = (value: Value): Found | undefined =>
  value === undefined || Number.isNaN(value) ? undefined : { value, identity: 0 };

/** Undefined if it is not well formed, or names something that is not there at this step. */
export function evaluate(state: State, expression: string): Found | undefined {
  const tokens: string[] = expression.match(TOKEN) ?? [];
  const take = (...wanted: string[]) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);

  function term(): Found | undefined {
    const first = tokens.shift() ?? "";
    let found = /^\d/.test(first) ? plain(Number(first)) : variableIn(state, first);
    for (let mark; found && (mark = take("[", ".", "->"));) {
      const key = mark === "[" ? sum()?.value : tokens.shift();
      if (mark === "[" && !take("]")) return undefined;
      found = memberOf(state, found.value, key);
    }
    return found;
  }
  function sum(): Found | undefined {
    let total = term();
    for (let sign; total && (sign = take("+", "-"));) {
      total = plain(Number(total.value) + Number(term()?.value) * (sign === "+" ? 1 : -1));
    }
    return total;
  }
  const found = sum();
  return tokens.length === 0 ? found : undefined;
}
