/** Which of a student's earlier functions go into an exercise, and what they are told of that. */
import type { LanguageName } from "../../../machine/request.ts";
import { cppDeclarationsOf } from "./earlier/cpp-declarations.ts";
import { mergeCpp } from "./earlier/cpp-merge.ts";
import {
  allDeclaring,
  declaring,
  withNeeds,
  type Declaration,
  type Donor,
} from "./earlier/declaration.ts";
import { declarationsOf } from "./earlier/declarations.ts";
import { merge } from "./earlier/merge.ts";

type Reader = (source: string) => Declaration[];

const LANGUAGES = {
  typescript: { read: declarationsOf, merge },
  cpp: { read: cppDeclarationsOf, merge: mergeCpp },
};

/** An exercise that another builds on. */
export interface Earlier {
  title: string;
  starter: string;
  /** Its functions for which the later exercise has a place. */
  functions: string[];
}

export interface EarlierWork extends Earlier {
  pass?: string;
  /** Only if there is no pass, or this is newer. */
  draft?: string;
}

interface Answer extends Donor {
  work: EarlierWork;
  starter: Declaration[];
}

/** The functions and classes of an earlier solution that a later starter declares too. */
export function placesFor(
  solution: string,
  starter: string,
  language: LanguageName = "typescript",
): string[] {
  const { read } = LANGUAGES[language];
  const theirs = read(solution);
  const places = read(starter).flatMap(({ kind, names: [name] }) =>
    kind === "function" && declaring(theirs, name)?.kind === "function" ? name : [],
  );
  return [...new Set(places)].filter((name) => language !== "cpp" || name !== "main");
}

function tryToRead(read: Reader, source: string | undefined): Declaration[] | undefined {
  try {
    return source === undefined ? undefined : read(source);
  } catch {
    return undefined;
  }
}

/** Whether a program that can be read still has these functions as its starter gave them. */
export function isUnwritten(
  functions: string[],
  source: string,
  starter: string,
  language: LanguageName,
): boolean {
  const { read } = LANGUAGES[language];
  const [program, started] = [tryToRead(read, source), read(starter)];
  const isSame = (name: string) =>
    program && declaring(program, name)?.code === declaring(started, name)?.code;
  return functions.every(isSame);
}

/**
 * A whole program, made fit for the checks of some of its functions. A call takes the place of
 * C++'s `main`, but follows TypeScript's top level, which would start the program. Lines keep their numbers.
 */
export function withoutTopLevel(
  functions: string[],
  source: string,
  language: LanguageName,
): string {
  const all = language === "typescript" ? tryToRead(declarationsOf, source) : undefined;
  if (!all) return source;
  const roots = functions.flatMap((name) => allDeclaring(all, name));
  const needed = withNeeds(roots, all, new Set());
  const runs = ({ kind, literal }: Declaration) =>
    kind === "statement" || (kind === "variable" && !literal);
  return all
    .map((each) =>
      runs(each) && !needed.includes(each) ? each.text.replace(/.+/g, "") : each.text,
    )
    .join("");
}

/** What a function does: its code and that of its helpers. */
function codeOf(name: string, all: Declaration[], shared: ReadonlySet<string>): string | undefined {
  if (!declaring(all, name)) return undefined;
  return withNeeds(allDeclaring(all, name), all, shared)
    .flatMap(({ kind, code }) => (kind === "import" || kind === "prototype" ? [] : code))
    .join("\n");
}

function answerOf(
  read: Reader,
  work: EarlierWork,
  program: Declaration[],
  given: Set<string>,
): Answer | undefined {
  const declarations = tryToRead(read, work.pass ?? work.draft);
  if (!declarations) return undefined;
  const starter = read(work.starter);
  // A setting such as SIZE, which both starters declare, is this exercise's to choose.
  const settings = starter
    .flatMap(({ kind, names }) => (kind === "variable" || kind === "type" ? names : []))
    .filter((name) => {
      const [ours, theirs] = [declaring(program, name), declaring(declarations, name)];
      return given.has(name) && ours?.literal && ours.literal === theirs?.literal;
    });
  const shared = new Set([...work.functions, ...settings]);
  return { work, starter, declarations, shared, newNames: new Map() };
}

function isWritten(name: string, { declarations, starter }: Answer): boolean {
  const own = declaring(declarations, name);
  return own !== undefined && own.code !== declaring(starter, name)?.code;
}

/** A later exercise improves on a function only once it has passed: its draft may be half done. */
function bestFor(name: string, answers: Answer[]): Answer | undefined {
  const having = answers.filter(
    ({ work, declarations }) => work.functions.includes(name) && declaring(declarations, name),
  );
  const passed = having.filter(({ work }) => work.pass !== undefined);
  const written = (answer: Answer): boolean => isWritten(name, answer);
  return passed.findLast(written) ?? having.find(written) ?? passed.at(0);
}

const list = (names: string[]): string =>
  new Intl.ListFormat("en-GB").format(names.map((name) => `\`${name}\``));

/** One sentence for each choice that was made about this answer. */
function notesOn(
  read: Reader,
  answer: Answer,
  chosen: Map<string, Answer>,
  program: Declaration[],
): string[] {
  const { work, declarations, shared, newNames } = answer;
  const brought = work.functions.filter((name) => chosen.get(name) === answer);
  const from = work.pass === undefined ? ", from a draft that has not passed" : "";
  const notes = brought.length > 0 ? [`Brought in ${list(brought)}${from}.`] : [];
  const codeIn = (name: string, all: Declaration[]) => codeOf(name, all, shared);

  const unwritten = work.functions.filter((name) => !chosen.has(name));
  if (unwritten.length > 0) notes.push(`You have not written ${list(unwritten)} there yet.`);
  for (const name of work.functions) {
    const other = chosen.get(name);
    if (!other || other === answer) continue;
    const source = `“${other.work.title}”`;
    const isAhead = other.work.pass !== undefined && work.pass === undefined;
    if (isAhead) notes.push(`This has not passed, so \`${name}\` comes from ${source}.`);
    else notes.push(`Your \`${name}\` comes from ${source} instead.`);
  }
  const draft = work.pass === undefined ? undefined : work.draft;
  const newer = tryToRead(read, draft);
  const differs = (name: string) => !newer || codeIn(name, newer) !== codeIn(name, declarations);
  if (draft !== undefined && brought.some(differs)) {
    notes.push(
      "That is the answer that passed. To use your newer draft, check it there, then bring it in.",
    );
  }
  for (const [name, newName] of newNames) {
    if (name !== newName)
      notes.push(`Its \`${name}\` is called \`${newName}\` here, as that name was taken.`);
  }
  for (const name of brought.length > 0 ? shared : []) {
    const [ours, theirs] = [declaring(program, name), declaring(declarations, name)];
    const what = ours?.kind === "type" ? "definition" : "value";
    if (ours?.literal && ours.code !== theirs?.code)
      notes.push(`\`${name}\` keeps the ${what} that it has here.`);
    const [before, after] = [ours, theirs].map((each) => each?.header?.parameters.length);
    if (brought.includes(name) && before !== undefined && before !== after)
      notes.push(
        `Your \`${name}\` has other parameters than the one it replaces, so check its calls.`,
      );
  }
  return notes;
}

/**
 * Puts the student's earlier functions in their places in `source`, with the helpers, constants and
 * imports that they need. Test calls stay behind. Code stands between backticks in the notes.
 */
export function bringIn(
  source: string,
  starter: string,
  earlier: EarlierWork[],
  language: LanguageName = "typescript",
): { source: string; notes: string[] } {
  const { read, merge } = LANGUAGES[language];
  const program = tryToRead(read, source);
  if (!program) {
    return {
      source,
      notes: ["The code here has a syntax error. Press Run to find it, then try again."],
    };
  }
  const started = read(starter);
  const given = new Set(started.flatMap(({ names }) => names));
  const answers = earlier.flatMap((work) => answerOf(read, work, program, given) ?? []);
  const chosen = new Map<string, Answer>();
  for (const name of earlier.flatMap(({ functions }) => functions)) {
    const best = bestFor(name, answers);
    if (best) chosen.set(name, best);
  }
  // A place that the student has deleted is put back, ahead of any code that could call it.
  const missing = started.filter(
    ({ names: [name] }) => chosen.has(name) && !declaring(program, name),
  );
  const at = program.findIndex(({ kind }) => kind === "function" || kind === "statement");
  const merged =
    chosen.size > 0 ? merge(program.toSpliced(at, 0, ...missing), chosen, given) : source;

  const notes = earlier.map((work) => {
    const answer = answers.find((each) => each.work === work);
    if (answer) return `${work.title}: ${notesOn(read, answer, chosen, program).join(" ")}`;
    if (work.draft === undefined) return `${work.title}: You have no answer yet.`;
    return `${work.title}: Left out, because your draft has a syntax error.`;
  });
  const result = read(merged);
  const overwritten = [...chosen.keys()].filter((name) => {
    const [before, ...harmless] = [program, started, result].map((all) => codeOf(name, all, given));
    return before !== undefined && !harmless.includes(before);
  });
  if (overwritten.length > 0) {
    notes.push(`This replaced the ${list(overwritten)} that you had here. Undo takes it back.`);
  }
  return { source: merged, notes };
}
