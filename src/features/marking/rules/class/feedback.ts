/** What each student is sent. Of a hidden check it gives neither the name nor the case. */
import { zipSync } from "fflate";
import {
  lateRuleInWords,
  type Assignment,
  type Part,
  type Score,
} from "../../../assignment/index.ts";
import { failureText } from "../../../exercise/index.ts";
import { BYTE_ORDER_MARK } from "../csv.ts";
import type { Results } from "./results.ts";
import { latenessOf, type StudentRow } from "./student-row.ts";

const indent = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** Which checks a part passed, and the first case that each of the others failed. */
export function partFeedback(part: Part, { status, checks }: Score): string {
  if (status === "missing" && part.kind !== "exercise")
    return "No answer was found. It belongs in a work file.";
  if (status === "missing")
    return `No answer was found, beyond the starter. It belongs in ${[...Object.values(part.files), "a work file"].join(" or ")}.`;
  if (status === "unchecked" && checks.length === 0) return "It could not be checked.";
  const shown = checks.filter(({ hidden }) => !hidden);
  const uncompiled = shown.find(({ failure }) => failure?.problem?.kind === "syntax")?.failure;
  if (uncompiled && checks.every(({ passed }) => !passed))
    return `It does not compile.\n${indent(failureText(uncompiled))}`;
  const lines = shown.map(({ name, failure }) =>
    failure ? `Failed: ${name}\n${indent(failureText(failure))}` : `Passed: ${name}`,
  );
  const hidden = checks.filter((check) => check.hidden);
  const passed = hidden.filter((check) => check.passed).length;
  if (hidden.length > 0) lines.push(`Hidden checks passed: ${passed} of ${hidden.length}`);
  return lines.join("\n");
}

function summaryOf(row: StudentRow, { outOf, late }: Assignment): string[] {
  const { points, earned, changes, upload } = row;
  const lateness = latenessOf(row);
  const mark = points === undefined ? "No mark yet." : `Mark: ${points} out of ${outOf}`;
  return [
    changes.total ? `${mark}, set by your instructor` : mark,
    !upload && "Nothing was handed in.",
    lateness && `It was ${lateness}.`,
    lateness &&
      late &&
      !changes.total &&
      `${lateRuleInWords(late, outOf)} The parts came to ${earned}.`,
  ].flatMap((line) => line || []);
}

export function feedbackFor(row: StudentRow, assignment: Assignment, name = row.name): string {
  const { upload, changes } = row;
  const parts = (upload || changes.parts ? row.parts : []).map(
    ({ part, score, points, isChanged }) => {
      const head = `${part.title}: ${points} out of ${part.points}${isChanged ? ", set by your instructor" : ""}`;
      return `${head}\n${indent(partFeedback(part, score))}`;
    },
  );
  const about = [...(upload?.problems ?? []), ...(upload?.notes ?? [])];
  const sections = [
    `${assignment.title}\n${name}`,
    summaryOf(row, assignment).join("\n"),
    changes.comment && `From your instructor\n${indent(changes.comment)}`,
    about.length > 0 && `About your files\n${indent(about.join("\n"))}`,
    ...parts,
  ];
  // A program's output must not be able to drive the terminal of whoever reads this.
  const text = sections
    .filter(Boolean)
    .join("\n\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");
  return `${BYTE_ORDER_MARK}${text}\n`;
}

/** One name in one folder, on any system, with the end that an LMS reads kept whole. */
const safeName = (name: string): string =>
  [...name.replace(/[\\/:*?"<>|\p{Cc}]/gu, "-")]
    .slice(-80)
    .join("")
    .replace(/^[.~\s]+/, "");

/** By file name, which begins as the student's own did, so that the LMS can hand it back. */
export function feedbackFiles({ rows, assignment }: Results): Map<string, string> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  const wanted = rows.filter(({ upload, student }) => upload || !student?.isTest);
  for (const [row, ...partners] of Map.groupBy(wanted, (each) => each.upload ?? each).values()) {
    const stem = safeName(`${row.upload?.sender.prefix ?? `${row.name} `}feedback`);
    let name = `${stem}.txt`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}.txt`;
    taken.add(name.toLowerCase());
    const names = [row, ...partners].map((each) => each.name).join("; ");
    files.set(name, feedbackFor(row, assignment, names));
  }
  return files;
}

export function feedbackZip(results: Results): Uint8Array<ArrayBuffer> {
  const files = [...feedbackFiles(results)].map(([name, text]) => [
    name,
    new TextEncoder().encode(text),
  ]);
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}
