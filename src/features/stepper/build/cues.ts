/** Holds each cue to its stepper's run. Either can come first in a lesson. */
import { AuthoringError } from "../../../course/authoring-error.ts";
import { attributesOf, lessonPage, tagsIn } from "../../../course/lesson-tree.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";
import { MOMENT_KINDS, parseMoment, stepsOf } from "../../../trace/moments.ts";
import { count } from "../../../trace/narration-words.ts";
import type { Trace } from "../../../trace/trace.ts";
import { followCue, type Cue } from "../rules/cue.ts";

type Place = Pick<Lesson, "id" | "folder">;

const pages = new WeakMap<object, Map<string, { cues: Cue[]; traces: Trace[] }>>();

/** `page` is any object that lasts for one drawing of the page. */
function cellOf(page: object, id: string) {
  const cells = pages.get(page) ?? new Map();
  const cell: { cues: Cue[]; traces: Trace[] } = cells.get(id) ?? { cues: [], traces: [] };
  pages.set(page, cells.set(id, cell));
  return cell;
}

export function addCue(page: object, lesson: Place, id: string, cue: Cue): void {
  const fail = (problem: string, fix: string) => new AuthoringError(lesson.id, problem, fix);
  const ids = tagsIn(lessonPage(lesson), "Stepper").flatMap(
    (tag) => attributesOf(tag).get("id") ?? [],
  );
  if (!ids.includes(id)) {
    const problem = id
      ? `A <Cue> names "${id}", which is no <Stepper> of this lesson.`
      : "A <Cue> names no cell.";
    throw fail(problem, `Set \`cell\` to the id of one: ${ids.join(", ") || "there are none"}.`);
  }
  if (
    ![cue.at, cue.show].every((text) => text === undefined || typeof text === "string") ||
    !(cue.at || cue.show)
  ) {
    throw fail(
      `A <Cue> for "${id}" names no event, and nothing to show.`,
      'Give it at="swap 2", show="i", or both.',
    );
  }
  if (cue.at !== undefined && !parseMoment(cue.at)) {
    const [kind] = cue.at.trim().split(/\s+/);
    const fix = MOMENT_KINDS.includes(kind)
      ? 'Write it like "swap 2", "pass last", "call merge 2" or "set gap 2".'
      : adviseOnUnknown(kind, MOMENT_KINDS);
    throw fail(`A <Cue> for "${id}" has at="${cue.at}", which is no event.`, fix);
  }
  const cell = cellOf(page, id);
  cell.cues.push(cue);
  for (const trace of cell.traces) check(lesson, id, cue, trace);
}

/** A stepper with a run in each language gives both, and its cues must hold in each. */
export function addCuedRun(page: object, lesson: Place, id: string, trace: Trace): void {
  const cell = cellOf(page, id);
  cell.traces.push(trace);
  for (const cue of cell.cues) check(lesson, id, cue, trace);
}

function check(lesson: Place, id: string, cue: Cue, trace: Trace): void {
  const followed = followCue(trace, cue);
  if (!("missing" in followed)) return;
  const run = `the run of ${trace.files[0].name}`;
  const moment = followed.missing === cue.at && parseMoment(cue.at);
  throw new AuthoringError(
    lesson.id,
    moment
      ? `Cell "${id}": a <Cue> goes to "${cue.at}", but in ${run} that happens ${count(stepsOf(trace, moment).length, "time")}.`
      : `Cell "${id}": a <Cue> shows "${followed.missing}", which is no variable or array element in ${run}${cue.at ? ` from "${cue.at}" on` : ""}.`,
    "Correct the cue, and check that the text round it is still true.",
  );
}
