import { bucketRoom, bucketsAt } from "../insight/buckets.ts";
import { framesOf } from "../insight/lookup.ts";
import { statesWith } from "../insight/scan.ts";
import { narrate } from "../narration.ts";
import { eventsOf, named, say } from "../narration-words.ts";
import type { Trace } from "../trace.ts";
import { objectOf } from "../values.ts";
import { indexChoices, type Question } from "./question.ts";
import { chooserOf, workingOf } from "./working.ts";

/** For a sort that compares nothing: into which bucket a value goes, or else to which index. */
export function* placementQuestions(trace: Trace, from: number): Generator<Question> {
  const hasBuckets = bucketRoom(trace) !== undefined;
  for (const state of statesWith(trace, "write", from)) {
    const writes = eventsOf(state, "write").filter(({ place }) => place.kind === "item");
    const [write] = writes;
    if (writes.length !== 1 || write.identity === 0 || write.place.kind !== "item") continue;
    const { object, index } = write.place;
    const value = say(state, write.value);
    const asked = { askAt: state.step - 1, revealAt: state.step };
    if (!hasBuckets) {
      const choices = indexChoices(state.object(object).length, index, state.step);
      const answer = choices.indexOf(`${index}`);
      if (object !== trace.input || answer < 0) continue;
      const lookup = eventsOf(state, "read").find((read) => read.value === index);
      const reason = lookup ? `${named(state, lookup.label, index)}, so ` : "";
      const prompt = `At which index will ${value} be put?`;
      const explanation = reason
        ? `${reason}${value} goes to index ${index}.`
        : narrate(trace, state.step);
      yield { ...asked, prompt, choices, answer, explanation };
      continue;
    }
    const buckets = bucketsAt(trace, state);
    const answer = buckets?.contents.findIndex(({ id }) => id === object) ?? -1;
    if (!buckets || answer < 0) continue;
    const outer = framesOf(state)
      .flatMap(({ variables }) => variables)
      .find(({ name }) => name === buckets.name);
    const id = (outer && objectOf(state, outer.value)?.id) ?? 0;
    const chooser = chooserOf(state, id, answer, trace.find(state.step, -1, "write") ?? 0);
    const goes = `${value} goes into bucket ${answer}.`;
    yield {
      ...asked,
      askAt: (chooser?.changedAt ?? state.step) - 1,
      prompt: `Into which bucket will ${value} go?`,
      choices: buckets.contents.map((_, bucket) => `${bucket}`),
      answer,
      explanation: chooser ? `${workingOf(trace, chooser)} So ${goes}` : goes,
    };
  }
}
