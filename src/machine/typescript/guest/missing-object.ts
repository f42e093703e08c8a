import { OriginalTypeError, toText } from "./originals.ts";
import { isObject } from "./reflection.ts";

/** Worded as Node words it, for programs that catch the error and print it. */
export function missingObject(verb: "read" | "set", object: unknown, key: unknown): never {
  const what = `${verb === "read" ? "reading" : "setting"} '${isObject(key) ? "#<Object>" : toText(key)}'`;
  throw new OriginalTypeError(`Cannot ${verb} properties of ${object as string} (${what})`);
}
