import type { RecordKind } from "../../../storage/record.ts";
import { drafts, passes, puzzleOrders, puzzlePasses } from "../../exercise/index.ts";
import { predictions } from "../../prediction/index.ts";
import type { Part } from "./assignment.ts";

/** The kinds of saved work that answer each kind of part. What has passed comes first. */
export const RECORD_KINDS: Record<Part["kind"], RecordKind<unknown>[]> = {
  exercise: [passes, drafts],
  puzzle: [puzzlePasses, puzzleOrders],
  question: [predictions],
};
