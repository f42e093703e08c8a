import { isObject, isTextList, type RecordKind } from "../../storage/record.ts";
import { combine, type Answer, type Prediction } from "./rules/answers.ts";

function readAnswer(data: unknown): Answer | undefined {
  if (!isObject(data) || !isTextList(data.choices) || typeof data.isRight !== "boolean") return;
  const { choices, isRight, at } = data;
  const isTime = typeof at === "number" && !Number.isNaN(new Date(at).getTime());
  return isTime ? { choices, isRight, at } : undefined;
}

export function readPrediction(data: unknown, version: number): Prediction | undefined {
  if (!isObject(data) || !isTextList(data.tried)) return undefined;
  const { tried } = data;
  if (version === 1) {
    const first = { choices: tried.slice(0, 1), isRight: data.isRightFirst === true, at: 0 };
    return { first, later: [], tried };
  }
  const first = readAnswer(data.first);
  const later = Array.isArray(data.later) ? data.later.map(readAnswer) : [undefined];
  return first && later.every((each) => each !== undefined) ? { first, later, tried } : undefined;
}

/** The answers to a prediction or a plain question, by its `workId` or, in an embed, the embed's id. */
export const predictions: RecordKind<Prediction> = {
  name: "prediction",
  version: 2,
  read: readPrediction,
  combine,
};
