import type { RunRequest } from "../request.ts";
import { compile, type Compiled } from "./compile.ts";

const MOST = 8;
const recent = new Map<string, Compiled>();

/** As `compile`. A check runs one answer on dozens of inputs, and need compile it only once. */
export function compileOnce(request: RunRequest): Compiled {
  const { file, source, modules, trace, constants, recordFrom, read, call } = request;
  // Which function an adapted call reaches may depend on its arguments.
  if (call?.adapt) return compile(request);
  // All that the compiler reads. The names keep a constant that is `undefined` from vanishing.
  const settings = [trace, constants, Object.keys(constants ?? {}), recordFrom, read, call?.name];
  const key = JSON.stringify([file, source, modules, settings]);
  const compiled = recent.get(key) ?? compile(request);
  recent.delete(key);
  recent.set(key, compiled);
  const [oldest] = recent.keys();
  if (recent.size > MOST) recent.delete(oldest);
  return { ...compiled, call };
}
