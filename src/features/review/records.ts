import { isObject, isTextList, type RecordKind } from "../../storage/record.ts";

export interface QuizItem {
  /** That of its `Idea`. */
  id: string;
  seed: number;
  /** Once it has been asked: the time of its idea's latest answer before then. */
  since?: number;
  /** Of the first answer that it was given. */
  isRight?: boolean;
}

export interface Quiz {
  chapters: string[];
  items: QuizItem[];
  /** The index of the item on show. At the end, it is their number. */
  position: number;
}

function isItem(data: unknown): data is QuizItem {
  if (!isObject(data)) return false;
  const { id, seed, since = 0, isRight = false } = data;
  const areNumbers = Number.isFinite(seed) && Number.isFinite(since);
  return typeof id === "string" && areNumbers && typeof isRight === "boolean";
}

/** The latest quiz, by language. Its answers are saved as predictions too, so it can be replaced. */
export const quizzes: RecordKind<Quiz> = {
  name: "quiz",
  version: 1,
  read(data) {
    if (!isObject(data) || !isTextList(data.chapters) || !Array.isArray(data.items)) return;
    const { chapters, items, position } = data;
    const isPosition = typeof position === "number" && Number.isInteger(position) && position >= 0;
    return isPosition && items.every(isItem) ? { chapters, items, position } : undefined;
  },
  combine: (newer) => newer,
};
