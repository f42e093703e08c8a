import { isObject, type RecordKind } from "../../storage/record.ts";

export interface Prediction {
  /** The text of each choice that was tried, in order. */
  tried: string[];
  isRightFirst: boolean;
}

/** The answer to a prediction, by cell id. Only an embed keeps one, since it reports a score. */
export const predictions: RecordKind<Prediction> = {
  name: "prediction",
  version: 1,
  read: (data) =>
    isObject(data) && Array.isArray(data.tried) && data.tried.every((t) => typeof t === "string")
      ? { tried: data.tried, isRightFirst: data.isRightFirst === true }
      : undefined,
};
