/** Holds each cue to its stepper's run, in each language whose readers see both. */
import { AuthoringError } from "../../../course/authoring-error.ts";
import { placedTags } from "../../../course/languages.ts";
import { attributesOf, lessonPage, tagsIn } from "../../../course/lesson-tree.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";
import { languageOf } from "../../../machine/request.ts";
import { MOMENT_KINDS, parseMoment, stepsOf } from "../../../trace/moments.ts";
import { count } from "../../../trace/narration-words.ts";
import type { Trace } from "../../../trace/trace.ts";
import { followCue, type Cue } from "../rules/cue.ts";

type Place = Pick<Lesson, "id" | "folder">;

export function checkCueIsWellFormed(lesson: Place, id: string, cue: Cue): void {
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
}

export function checkCues(lesson: Place, id: string, trace: Trace): void {
  const language = languageOf({ file: trace.files[0].name });
  for (const { given, only = language } of placedTags(lessonPage(lesson), "Cue")) {
    if (given.get("cell") !== id || only !== language) continue;
    const cue = { at: given.get("at"), show: given.get("show") };
    checkCueIsWellFormed(lesson, id, cue);
    check(lesson, id, cue, trace);
  }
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
