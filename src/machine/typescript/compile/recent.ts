import type { RunRequest } from "../../request.ts";
import { compile, type Compiled } from "./compile.ts";

const MOST = 8;

interface Entry {
  /** All that the compiler reads, but for the modules. */
  key: string;
  modules: Record<string, string>;
  compiled: Compiled;
}

/** The latest comes first. */
let recent: Entry[] = [];

/** Quicker than putting them in the key, as most are the very same strings. */
function sameModules(a: Entry["modules"], b: Entry["modules"]): boolean {
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path]);
}

/** As `compile`. A check runs one answer on dozens of inputs, and need compile it only once. */
export function compileOnce(request: RunRequest): Compiled {
  const {
    file,
    source,
    modules = {},
    trace,
    countSteps,
    constants,
    recordFrom,
    read,
    call,
  } = request;
  // Which function an adapted call reaches may depend on its arguments.
  if (call?.adapt) return compile(request);
  // The names keep a constant that is `undefined` from vanishing.
  const settings = [trace, constants, Object.keys(constants ?? {}), recordFrom, read, call?.name];
  const key = JSON.stringify([file, countSteps, settings]) + source;
  const entry = recent.find((each) => each.key === key && sameModules(each.modules, modules)) ?? {
    key,
    modules: { ...modules },
    compiled: compile(request),
  };
  recent = [entry, ...recent.filter((each) => each !== entry)].slice(0, MOST);
  return { ...entry.compiled, call };
}
