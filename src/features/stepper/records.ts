import { isObject, isTextList, type RecordKind } from "../../storage/record.ts";

/** Enough, with the cell's code, to make the same run again and go to the same step. */
export interface StepperPlace {
  step: number;
  /** The Input and Target fields. */
  values?: string;
  target?: string;
  /** Lines for `readLine`. */
  lines?: string[];
  seed?: number;
  now?: number;
}

const text = (value: unknown) => (typeof value === "string" ? value : undefined);
const number = (value: unknown) => (Number.isFinite(value) ? Number(value) : undefined);

/** Where a reader is in a stepper, by cell id. Only an embed keeps this. */
export const stepperPlaces: RecordKind<StepperPlace> = {
  name: "stepper-place",
  version: 1,
  read(data) {
    if (!isObject(data) || typeof data.step !== "number") return undefined;
    return {
      step: data.step,
      values: text(data.values),
      target: text(data.target),
      lines: isTextList(data.lines) ? data.lines : undefined,
      seed: number(data.seed),
      now: number(data.now),
    };
  },
};
