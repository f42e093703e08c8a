/** Finds which function of a student's program is the sort, and what it expects to be given. */
import { ROLES } from "../../../machine/roles.ts";
import type { LanguageName } from "../../../machine/request.ts";
import type { Role, Signature } from "../../../trace/signature.ts";
import { withUses } from "./cpp-uses.ts";
import { FILES, STARTERS } from "./own-sort.ts";
import type { Failure, Program, Sort, SortCall } from "./sorts.ts";
import type { Runner } from "../../../machine/runner.ts";
import { canTake, limitsFor, problemIn, runTrial } from "./trial.ts";

const HELPER_NAME =
  /^(is|has|check|verify|test|time|print|show|display|log|swap|shuffle|make|generate|create|fill|compare|partition|heapify|(get|find)?(min|max))(?![a-z])|^(merge|random(?!.*[sS]ort).*)$/;
/** Each has its smallest value last, where an end that is one short leaves it. */
const PROBES = [[2, 1], [3, 2, 1], [2, 4, 3, 1], [4, 7, 2, 5, 3, 6, 1], [1], []];
const PROBE_STEPS = 20_000;
const MOST_CALLS = 32;

const NO_FUNCTION: Record<LanguageName, string> = {
  typescript:
    "There is no function that takes an array. Write one such as `function sort(a: number[])`.",
  cpp: "There is no function that takes an array of numbers. Write one outside any class, such as `void sort(int a[], int n)` or `void sort(vector<int>& a)`.",
};

/** A `sort` whose parameters cannot be read, such as one that is imported. */
const OPAQUE_SORT: Signature = {
  name: "sort",
  parameters: [{ name: "a", roles: ["list"], isKnown: true }],
  callers: [],
};

const isHelper = (name: string): boolean => HELPER_NAME.test(name);
const isSort = (name: string): boolean => /sort/i.test(name) && !isHelper(name);

function holdsStarter({ source, language }: Program): boolean {
  const bare = (code: string): string => code.replace(/\/\/.*|\s/g, "");
  return bare(source).includes(bare(STARTERS[language].replace(/^[^]*?(?=\/\/)/, "")));
}

/** The functions that may be the sort, likeliest first: the newest is usually the lowest. */
function candidatesIn(program: Program, signatures: Signature[]): Signature[] {
  const rank = ({ name, callers }: Signature): number | undefined => {
    const users = callers.filter((caller) => !isHelper(caller));
    if (isHelper(name) || users.some(isSort)) return undefined;
    if (name === "sort") return holdsStarter(program) ? 2 : 0;
    if (users.length > 0) return isSort(name) ? 3 : undefined;
    return isSort(name) ? 0 : 1;
  };
  const latestFirst = signatures.toReversed();
  const ranked = [0, 1, 2, 3].flatMap((place) => latestFirst.filter((it) => rank(it) === place));
  // A template has a function of one name for each type that it is used with.
  const isFirstOfName = ({ name }: Signature, at: number): boolean =>
    ranked.findIndex((other) => other.name === name) === at;
  if (ranked.length > 0) return ranked.filter(isFirstOfName);
  return latestFirst.sort((a, b) => a.callers.length - b.callers.length).slice(0, 1);
}

/** Likeliest first. In TypeScript, parameters after the list may all be optional, so the last call omits them. */
function callsOf({ name, parameters }: Signature, language: LanguageName): SortCall[] {
  const at = parameters.findIndex(({ roles }) => roles[0] === "list");
  let ways: Role[][] = [[]];
  for (const { roles } of parameters) {
    ways = ways.flatMap((way) => roles.map((role) => [...way, role])).slice(0, MOST_CALLS);
  }
  const list = parameters[at].name || "a";
  if (language === "cpp") {
    const types = parameters.map(({ type = "" }) => type);
    return ways.map((roles) => ({ name, list: roles.includes("end") ? "a" : list, roles, types }));
  }
  if (at === 0 && parameters.length > 1) ways.push(["list"]);
  return ways.map((roles) => ({ name, list, roles }));
}

/** The first call that sorts every probe, or else the one that gets furthest. */
async function bestCall(
  run: Runner,
  program: Program,
  calls: SortCall[],
): Promise<{ call: SortCall; sorted: number }> {
  let best = { call: calls[0], sorted: 0 };
  for (const call of calls) {
    let sorted = 0;
    for (const input of PROBES) {
      const sort = { ...program, call };
      if (canTake(sort, input) && (await runTrial(run, sort, input, PROBE_STEPS)).failure) break;
      sorted++;
    }
    if (sorted > best.sorted) best = { call, sorted };
    if (sorted === PROBES.length) break;
  }
  return best;
}

/** Why no call of a C++ function could work, if none could. */
function whyUncallable({ name, parameters }: Signature): string | undefined {
  const unfilled = parameters.find(({ roles }) => roles.length === 0);
  if (unfilled) {
    return `The lab has nothing to give \`${name}\` as \`${unfilled.name}\`. Add a sort that takes only the values, and calls this one.`;
  }
  if (parameters.length > 1 || !parameters[0].type?.includes("*")) return undefined;
  return `An array does not know its own length, and the lab tries many lengths. Give \`${name}\` the length too: \`${name}(int a[], int n)\`.`;
}

export async function findCall(run: Runner, given: Program | Sort): Promise<Sort> {
  if ("call" in given || "failure" in given) return given;
  const program = given.language === "cpp" ? { ...given, source: withUses(given.source) } : given;
  const { source, language, entry: chosen } = program;
  const { outcome } = await run({
    source,
    file: FILES[language],
    call: { name: "sort", args: [[]], input: 0, adapt: true },
    limits: limitsFor(PROBE_STEPS),
  });
  const problem = problemIn(outcome);
  const { signatures = [] } = outcome;
  const isOpaque = outcome.call?.name === "sort" && !signatures.some(({ name }) => name === "sort");
  const candidates = candidatesIn(program, isOpaque ? [OPAQUE_SORT, ...signatures] : signatures);
  if (candidates.length === 0) {
    const failure: Failure = {
      message: NO_FUNCTION[language],
      ...(!outcome.signatures && problem),
      kind: "program",
    };
    return { ...program, entry: undefined, failure };
  }

  // A function that has been added since the student chose is the one that they want tried.
  const among = candidates.map(({ name }) => name);
  const wanted = among.every((name) => chosen?.among.includes(name)) ? chosen?.name : undefined;
  const signature = candidates.find(({ name }) => name === wanted) ?? candidates[0];
  const found = { ...program, entry: { name: signature.name, among } };

  const refusal = language === "cpp" && whyUncallable(signature);
  if (refusal) return { ...found, failure: { kind: "program", message: refusal } };
  const calls = callsOf(signature, language);
  const unfilled = signature.parameters.find(({ roles }) => roles.length === 0);
  if (calls.length === 1 && !unfilled) return { ...found, call: calls[0] };
  const { call, sorted } = await bestCall(run, program, calls);
  if (!unfilled || sorted > 0) return { ...found, call };
  const message = `The lab has no function to give \`${signature.name}\` as \`${unfilled.name}\`. Give that parameter a default value.`;
  return { ...found, failure: { kind: "program", message } };
}

/** Such as `quickSort(a, 0, a.length - 1)`. */
export function callText({ name, list, roles, types }: SortCall): string {
  const size = types?.[roles.indexOf("list")].includes("vector") ? `${list}.size()` : "n";
  const inCpp: Partial<Record<Role, string>> = {
    length: size,
    "last-index": `${size} - 1`,
    smallest: "smallest",
    largest: "largest",
    copy: "spare",
  };
  const text = (role: Role): string => (types && inCpp[role]) ?? ROLES[role].text(list);
  return `${name}(${roles.map(text).join(", ")})`;
}
