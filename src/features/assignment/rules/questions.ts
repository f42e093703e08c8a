/** A question is marked by its first answer, since the reply to that gives the rest away. */
import { keyOf, readData } from "../../../storage/record.ts";
import type { Work } from "../../../storage/work-file.ts";
import { workIdsOf } from "../../exercise/index.ts";
import { predictions, type Answer } from "../../prediction/index.ts";

/** The earliest in either language: its two versions give each other away too. */
export function firstAnswer(id: string, records?: Work["records"]): Answer | undefined {
  return workIdsOf(id)
    .flatMap((each) => readData(predictions, records?.get(keyOf(predictions, each)))?.first ?? [])
    .sort((a, b) => a.at - b.at)[0];
}
