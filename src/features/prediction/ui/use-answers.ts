import { embedId } from "../../../ui/embed-id.ts";
import { isEmbed } from "../../../ui/is-embed.ts";
import { useSaved } from "../../../ui/use-saved.ts";
import { splitWorkId } from "../../../storage/code.ts";
import { predictions } from "../records.ts";
import type { Prediction } from "../rules/answers.ts";

/**
 * The saved answers of a cell, by its `workId`. An embed has one point to give, so there both
 * languages' versions share a first answer.
 */
export function useAnswers(
  workId: string,
): [record: Prediction | undefined, save: (record: Prediction) => void, loaded: boolean] {
  return useSaved(predictions, isEmbed() ? embedId(splitWorkId(workId).id) : workId);
}
