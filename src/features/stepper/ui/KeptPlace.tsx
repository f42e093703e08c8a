import { useLayoutEffect, useRef } from "preact/hooks";
import type { RunRequest } from "../../../machine/request.ts";
import { stepperPlaces, type StepperPlace } from "../records.ts";
import type { Session } from "../../../player/session.ts";
import { useSaved } from "../../../ui/use-saved.ts";
import { inputOf, textsOf, withInput, type InputRules } from "./input.ts";
import { readInput } from "./read-input.ts";

interface Props {
  id: string;
  session: Session;
  /** The lesson's own run, and the step that it opens at. */
  request: RunRequest;
  firstStep: number;
  rules?: InputRules;
  code: string;
  /** Runs this, with the input that it holds, and goes to the step. */
  onRestore: (request: RunRequest, step: number) => void;
}

const keyOf = ({ step, values, target, lines, seed, now }: StepperPlace): string =>
  JSON.stringify([step, values, target, lines, seed, now]);

/** Saves a stepper's input and step, and brings them back. */
export function KeptPlace(props: Props): null {
  const { id, session, request, firstStep, rules, code, onRestore } = props;
  const [saved, save, loaded] = useSaved(stepperPlaces, id);
  const placeOf = (run: RunRequest, step: number): StepperPlace => {
    const input = rules && inputOf(run);
    return { step, ...(input && textsOf(input)), lines: run.input, seed: run.seed, now: run.now };
  };
  const here = placeOf(session.request ?? request, session.playback.step.value);
  const isRunning = session.runner.running.value;
  /** The place on which the cell and the record last agreed. Whichever has left it is newer. */
  const agreed = useRef(keyOf(placeOf(request, firstStep)));

  function restore({ step, values, target, lines, seed, now }: StepperPlace): void {
    const isEdited = code !== request.source;
    const texts = values === undefined ? undefined : { values, target };
    const input = rules && texts && readInput(texts, rules, isEdited);
    // The lesson has changed since, and its code can no longer take that input.
    if (input && "error" in input) return;
    const run = { ...withInput(request, input), source: code, input: lines, seed, now };
    const isShown = !isEdited && keyOf(placeOf(run, here.step)) === keyOf(here);
    if (isShown) session.playback.seek(step);
    else onRestore(run, step);
  }

  // A layout effect, so that the saved step is back before any early press is replayed.
  useLayoutEffect(() => {
    if (!loaded || isRunning) return;
    if (keyOf(here) !== agreed.current) {
      agreed.current = keyOf(here);
      save(here);
    } else if (saved && keyOf(saved) !== agreed.current) {
      agreed.current = keyOf(saved);
      restore(saved);
    }
  }, [loaded, isRunning, keyOf(here), saved]);
  return null;
}
