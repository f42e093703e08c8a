/** What is suspect in a C++ answer that has failed, whatever the exercise. */
import { definitionsIn, type Definition } from "../../../machine/cpp/compiler/source/top-level.ts";
import type { Problem } from "../../../trace/outcome.ts";
import { wordsOf } from "./earlier/declaration.ts";
import { ANSWER_FILES, type ExerciseData } from "./exercise.ts";
import type { Failure } from "./failure.ts";

const bodyOf = ({ code, bodyAt }: Definition): string => code.slice(bodyAt);
const lastLineOf = ({ line, code }: Definition): number =>
  line + code.trim().split("\n").length - 1;
const nameOf = (parameter: string): string => /(\w*)\s*(\[.*)?$/.exec(parameter)?.[1] ?? "";
const isReference = (parameter: string): boolean => parameter.includes("&");
const isCopy = (parameter: string): boolean => !/[&*[]/.test(parameter);

/** The functions that some code names, and so on. A method or an operator needs no naming. */
function reachedFrom(code: string, all: Definition[]): Definition[] {
  const words = new Set(wordsOf(code));
  const byName = Map.groupBy(all, ({ header }) => header.name);
  for (const word of words) {
    for (const each of byName.get(word) ?? [])
      for (const inner of wordsOf(bodyOf(each))) words.add(inner);
  }
  return all.filter(({ header: { name } }) => words.has(name) || /\W/.test(name));
}

const RESIZES = "push_back|pop_back|insert|erase|clear|resize|assign|append";
const SUBSCRIPT = String.raw`\[(?:[^[\]]|\[[^[\]]*\])*\]`;
const ASSIGNS = String.raw`\s*(?:[-+*/%]?=(?!=)|\+\+|--)`;

/** Whether a function changes a variable. With `isInside`, only its elements and fields count. */
function changes(body: string, name: string, isInside: boolean): boolean {
  const parts = String.raw`(?:${SUBSCRIPT}|\.at\([^()]*\)|\.\w+)${isInside ? "+" : "*"}`;
  const place = String.raw`(?<![\w.>*])${name}\b${parts}`;
  const ways = [
    place + ASSIGNS,
    String.raw`(?:\+\+|--|>>|\bswap\s*\()\s*${place}`,
    String.raw`\b${name}\.(?:${RESIZES})\b`,
  ];
  return name !== "" && new RegExp(ways.join("|")).test(body);
}

/** The parameters whose changes were meant for the caller, and do not reach it. */
function lostParameters(definition: Definition, wanted: string[] | undefined): string[] {
  const { parameters, result } = definition.header;
  const body = bodyOf(definition);
  const isVoid = /\bvoid$/.test(result);
  if (!wanted) {
    // A helper such as `void swap(int a, int b)`, which can have no other effect.
    const isIdle =
      isVoid &&
      parameters.every(isCopy) &&
      !/\w\s*\(|<<|\[/.test(body.replace(/\b(if|for|while|swap)\b/g, ""));
    const isChanged = (each: string): boolean => changes(body, nameOf(each), false);
    const copies = parameters.filter((each) => !isReference(each) && isChanged(each));
    const ofVector = (each: string) => /vector/.test(each) && isCopy(each) && isVoid;
    return isIdle && copies.length > 1 ? copies : copies.filter(ofVector);
  }
  return parameters.filter((parameter, at) => {
    const theirs = wanted[at] ?? "";
    if (isReference(parameter) || /^const\b/.test(theirs) || isCopy(theirs)) return false;
    if (!isReference(theirs)) return isCopy(parameter) && changes(body, nameOf(parameter), true);
    // A pointer may stand in for a reference, but not for a reference to a pointer.
    const stars = (text: string): number => text.split(/[*[]/).length;
    if (parameters.length !== wanted.length || stars(parameter) > stars(theirs)) return false;
    return isVoid || changes(body, nameOf(parameter), false);
  });
}

function missingAmpersand(definition: Definition, wanted?: string[]): string | undefined {
  const { header } = definition;
  const lost = lostParameters(definition, wanted);
  if (lost.length === 0) return undefined;
  const list = (texts: string[]): string =>
    new Intl.ListFormat("en-GB").format(texts.map((text) => `\`${text}\``));
  const mended = lost.map((each) => each.replace(/\s*(\w+)$/, "& $1"));
  const [is, copy] = lost.length > 1 ? ["are", "copies"] : ["is", "a copy"];
  return `${list(lost.map(nameOf))} ${is} passed by value, so \`${header.name}\` works on ${copy}, and its caller sees no change. Pass by reference: ${list(mended)}.`;
}

/** The machine finds something to give most parameters, so a call may go through and yet be wrong. */
function hasOtherParameters({ header: { parameters } }: Definition, wanted: string[]): boolean {
  if (parameters.length !== wanted.length) return !parameters.some((each) => /vector/.test(each));
  const names = wanted.map(nameOf);
  return parameters.some((each, at) => ![-1, at].includes(names.indexOf(nameOf(each))));
}

function faultsOfHeader(
  definition: Definition,
  prototype: string | undefined,
  isCalled: boolean,
): Problem[] {
  const wanted = prototype ? definitionsIn(`${prototype} {}`).at(0)?.header.parameters : undefined;
  const differs = isCalled && wanted && hasOtherParameters(definition, wanted);
  const message = differs
    ? `These parameters are not the starter's, or not in its order. The check needs \`${prototype}\`.`
    : missingAmpersand(definition, wanted);
  return message
    ? [{ kind: "syntax", file: ANSWER_FILES.cpp, line: definition.line, message }]
    : [];
}

/** `warnings` are the compiler's. Those of code that the failing case cannot have run are left out. */
export function suspectsIn(
  exercise: ExerciseData,
  source: string,
  { problem, case: thisCase }: Failure,
  warnings: Problem[],
): Problem[] | undefined {
  const isCompiled =
    problem?.isUncallable || !["syntax", "unsupported"].includes(problem?.kind ?? "");
  if (exercise.language !== "cpp" || !isCompiled) return undefined;
  const all = definitionsIn(source);
  const { call, source: driven = source } = thisCase?.request ?? {};
  const entry = thisCase ? (call?.name ?? "main") : Object.keys(exercise.prototypes ?? {}).join();
  const reached = reachedFrom(`${entry} ${driven.slice(source.trimEnd().length)}`, all);
  const unreached = all.filter((each) => !reached.includes(each));
  const lines = source.trimEnd().split("\n").length;
  const mayExplain = ({ file, line, message }: Problem): boolean =>
    file === ANSWER_FILES.cpp &&
    line <= lines &&
    !unreached.some((each) => each.line <= line && line <= lastLineOf(each)) &&
    // The run has said it better.
    !(problem?.kind === "no-return" && message.includes("`return`"));
  // Of overloads, there is no telling which was called.
  const called = all.filter(({ header }) => header.name === call?.name);
  const suspects = [
    ...reached.flatMap((each) =>
      faultsOfHeader(
        each,
        exercise.prototypes?.[each.header.name],
        called.length === 1 && each === called[0],
      ),
    ),
    // Stepping through the case shows the compiler's own words.
    ...warnings.filter(mayExplain).map((warning) => ({ ...warning, detail: undefined })),
  ];
  return suspects.length > 0 ? suspects : undefined;
}
