import { useLayoutEffect, useState } from "preact/hooks";
import { presentedCells } from "../../../player/present/presented-cells.ts";
import { embedId } from "../../../ui/embed-id.ts";
import { isEmbed } from "../../../ui/is-embed.ts";
import { useSaved } from "../../../ui/use-saved.ts";
import { splitWorkId } from "../../../storage/code.ts";
import { predictions } from "../records.ts";
import type { Prediction } from "../rules/answers.ts";

/** A component that asks this is drawn again when the answer changes. */
export const isPresented = (workId: string): boolean =>
  presentedCells.value.includes(splitWorkId(workId).id);

/**
 * The saved answers of a cell, by its `workId`. An embed has one point to give, so there both
 * languages' versions share a first answer. A question that is presented starts afresh, and what
 * the class answers is not saved.
 */
export function useAnswers(
  workId: string,
): [record: Prediction | undefined, save: (record: Prediction) => void, loaded: boolean] {
  const saved = useSaved(predictions, isEmbed() ? embedId(splitWorkId(workId).id) : workId);
  const [unsaved, setUnsaved] = useState<Prediction>();
  const presented = isPresented(workId);
  useLayoutEffect(() => setUnsaved(undefined), [presented]);
  return presented ? [unsaved, setUnsaved, true] : saved;
}
