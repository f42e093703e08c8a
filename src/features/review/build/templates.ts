/** Turns what an author wrote into templates, with each mistake's edits made. */
import { requirePublishable } from "../../../course/edition.ts";
import { readProgram } from "../../../course/program.ts";
import { simpleProgram } from "../../../course/simple.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";
import { isViewName, VIEWS } from "../../../player/views/registry.ts";
import { parseMoment } from "../../../trace/moments.ts";
import { BLANK, type Draw } from "../rules/draw.ts";
import type { Method, Template } from "../rules/template.ts";
import type { WrittenDraw, WrittenKind, WrittenMethod } from "./review-file.ts";

const ALGORITHM_IMPORT = /["']stepbook\/(algorithms\/[\w-]+)(?:\.ts)?["']/g;

function drawOf(name: string, given: WrittenDraw, { draw, fail }: WrittenKind): Draw {
  const { from = 1, to = 40, length, among, missingFrom, ...rest } = given;
  const list = among ?? missingFrom;
  if (list !== undefined) {
    const before = Object.keys(draw).slice(0, Object.keys(draw).indexOf(name));
    if (!before.includes(list) || !draw[list].length)
      throw fail(`"${list}" is not a list drawn before "${name}".`, "Draw the list first.");
    return among ? { among } : { missingFrom: list };
  }
  const lengths = length === undefined ? [1] : [length].flat();
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  if (to - from + 1 < (rest.repeats ? 1 : most * (rest.rows ?? 1))) {
    const problem = `there are too few numbers from ${from} to ${to} to draw "${name}".`;
    throw fail(problem, "Widen the range, or allow `repeats`.");
  }
  return length === undefined ? { from, to } : { ...rest, from, to, length: [least, most] };
}

function checkDrawn(names: string[], { draw, fail }: WrittenKind): void {
  const stray = names.find((name) => !Object.hasOwn(draw, name));
  if (stray !== undefined)
    throw fail(`nothing called "${stray}" is drawn.`, adviseOnUnknown(stray, Object.keys(draw)));
}

const blanksIn = (text = ""): string[] => Array.from(text.matchAll(BLANK), ([, name]) => name);

function programOf(written: WrittenMethod, { place, fail }: WrittenKind): Method["program"] {
  const read = readProgram(place, written.file);
  const program = written.simple ? simpleProgram(place, read) : read;
  requirePublishable(place.id, program);
  const texts = { [program.file]: program.source, ...program.modules };
  // The machine has these already, but an edit may be to one of them.
  for (const [, name] of program.source.matchAll(ALGORITHM_IMPORT))
    texts[`${name}.ts`] = readProgram(place, `${name}.ts`).source;
  for (const [old, fresh] of Object.entries(written.edit ?? {})) {
    const holders = Object.keys(texts).flatMap((name) =>
      texts[name].split(old).slice(1).fill(name),
    );
    if (holders.length !== 1) {
      const problem = `${program.file} has "${old}" ${holders.length} times.`;
      throw fail(problem, "An edit's text must be found exactly once.");
    }
    texts[holders[0]] = texts[holders[0]].replace(old, () => fresh);
  }
  const { [program.file]: source, ...modules } = texts;
  return { file: program.file, source, modules };
}

function methodOf(written: WrittenMethod, kind: WrittenKind): Method {
  const { ask, at, decidedAt, reply } = written;
  const [, name, list] = /^\s*(\w+)\((.*)\)\s*$/.exec(written.call) ?? [];
  if (!name) throw kind.fail(`"${written.call}" is no call.`, "Write it like bubbleSort(input).");
  const args = list.match(/[^\s,]+/g) ?? [];
  checkDrawn([...args, ...[at, decidedAt, reply].flatMap(blanksIn)], kind);
  const stray = [at, decidedAt].find((each) => each && !parseMoment(each.replace(BLANK, "1")));
  if (stray) throw kind.fail(`"${stray}" is no moment.`, 'Name it as a cue does, like "pass 2".');
  return { program: programOf(written, kind), call: { name, args }, ask, at, decidedAt, reply };
}

function shownLines(kind: WrittenKind, { program }: Method): Template["shown"] {
  if (kind.simple && kind.region) throw kind.fail("it is simple, and has a region.", "Remove one.");
  const whole = { from: 1, to: program.source.trimEnd().split("\n").length };
  return readProgram(kind.place, kind.file, kind.region).region ?? whole;
}

export function templateOf(kind: WrittenKind): Template {
  const { id, prompt, view, fail } = kind;
  checkDrawn(blanksIn(prompt), kind);
  if (view !== undefined && !isViewName(view))
    throw fail(`there is no view "${view}".`, adviseOnUnknown(view, Object.keys(VIEWS)));
  const draws = Object.entries(kind.draw).map(([name, given]) => [name, drawOf(name, given, kind)]);
  const right = methodOf(kind, kind);
  return {
    id,
    prompt,
    view,
    draw: Object.fromEntries(draws),
    right,
    mistakes: kind.mistakes.map((mistake) => methodOf(mistake, kind)),
    shown: kind.showCode ? shownLines(kind, right) : undefined,
  };
}
