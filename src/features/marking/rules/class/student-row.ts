/** One student's mark: what the checks gave, then the late rule, and over both the instructor's word. */
import { pointsAfterLateRule, sumOfPoints } from "../../../assignment/index.ts";
import type { Assignment, Part, Score } from "../../../assignment/index.ts";
import { hitLimit } from "../../../exercise/index.ts";
import { crc32 } from "../files/crc.ts";
import type { Student } from "../gradebook/gradebook.ts";
import { reasonFor } from "../failures.ts";
import type { ChangedMark, Changes, StudentChanges } from "./changes.ts";
import type { MarkedUpload } from "./mark-class.ts";

export interface PartMark {
  part: Part;
  score: Score;
  points: number;
  isChanged: boolean;
  /** The fingerprint of its code. */
  answer: string;
}

export interface StudentRow {
  /** What the instructor's changes go by. A group's rows share one. */
  key: string;
  name: string;
  student?: Student;
  upload?: MarkedUpload;
  parts: PartMark[];
  /** The fingerprint of all the code. */
  answer: string;
  changes: StudentChanges;
  /** "unknown" if the LMS says only that it is late. */
  daysLate: number | "unknown";
  /** The sum of the parts. */
  earned: number;
  /** Absent if nothing was handed in, or while there is a `question`. */
  points?: number;
  /** What only the instructor can settle. */
  question?: string;
  notes: string[];
}

export const HOW_LATE =
  "The LMS says that it is late, but not by how much. How many days late is it?";

const MISSING: Score = { status: "missing", points: 0, checks: [] };

const fingerprint = (text = ""): string =>
  crc32(new TextEncoder().encode(text)).toString(16).padStart(8, "0");

const fingerprints = new WeakMap<Score, string>();

/** Rows are made again at every change, and the code stays the same. */
function fingerprintOf(score: Score): string {
  if (!fingerprints.has(score)) fingerprints.set(score, fingerprint(score.code));
  return fingerprints.get(score)!;
}

/** What Stepbook cannot run may be right with the student's own compiler, so its score says nothing. */
const unsupportedIn = ({ checks }: Score) =>
  checks.find(({ failure }) => failure?.problem?.kind === "unsupported")?.failure?.problem;

/** Why a part earned nothing at all, or had to be stopped. */
function troubleWith({ part, score }: PartMark): string[] {
  const failures = score.checks.flatMap(({ failure }) => failure ?? []);
  const [first] = failures;
  if (score.status === "unchecked") return [`${part.title} could not be checked. ${score.problem}`];
  const unsupported = unsupportedIn(score);
  if (unsupported)
    return [`${part.title} cannot be run here. Line ${unsupported.line}: ${unsupported.message}`];
  if (first?.problem?.kind === "syntax")
    return [`${part.title} does not compile. Line ${first.problem.line}: ${first.problem.message}`];
  const limit = score.status === "stopped" && failures.find(hitLimit);
  return limit ? [`${part.title} was stopped. ${reasonFor(limit)}`] : [];
}

export function rowOf(
  assignment: Assignment,
  all: Changes,
  student: Student | undefined,
  upload: MarkedUpload | undefined,
): StudentRow {
  // A change that was made before the student handed in is under the gradebook's id.
  const keys = [upload?.sender.id ?? [], student?.id ?? []].flat();
  const key = keys.find((each) => all.students.has(each)) ?? keys[0];
  const changes = all.students.get(key) ?? {};
  const parts = assignment.parts.map((part, at): PartMark => {
    const [score, changed] = [upload?.scores[at] ?? MISSING, changes.parts?.[part.id]];
    const points = (changed ?? score).points;
    return { part, score, points, isChanged: !!changed, answer: fingerprintOf(score) };
  });
  const answer = fingerprint(parts.map((each) => each.answer).join());
  const earned = sumOfPoints(parts);
  const stale = (what: string, changed: ChangedMark | undefined, now: string, given: number) =>
    changed?.answer !== undefined && changed.answer !== now
      ? [
          `The answer has changed since you gave ${what} ${changed.points}. That still stands, and the checks now give ${given}.`,
        ]
      : [];

  const marker = upload?.isLate ? (all.daysLate ?? "unknown") : 0;
  const daysLate = changes.daysLate ?? (upload && student?.daysLate) ?? marker;
  const after = (days: number) => pointsAfterLateRule(earned, assignment, days);
  const isOpen = daysLate === "unknown" && after(1) !== after(Number.MAX_SAFE_INTEGER);
  const isUnread =
    !!upload?.problems.length && parts.every((each) => !each.isChanged && !each.score.code);
  const isUnchecked = parts.some((each) => !each.isChanged && each.score.status === "unchecked");
  const isUnsupported = parts.some((each) => !each.isChanged && unsupportedIn(each.score));
  const question =
    [
      isUnread && "Nothing could be marked. What is it worth?",
      isUnchecked && "Mark it again, or give the points yourself.",
      isUnsupported && "It may be right with another compiler. What is it worth?",
      isOpen && HOW_LATE,
    ].find((each) => each && !changes.total) || undefined;
  const isMarked = !question && (upload || changes.parts);
  const points =
    changes.total?.points ?? (isMarked ? after(daysLate === "unknown" ? 1 : daysLate) : undefined);

  const notes = [
    ...(upload?.problems ?? []),
    ...(upload?.notes ?? []),
    ...parts.flatMap(troubleWith),
    ...(upload && student?.isDraft ? ["Moodle has it as a draft that was never submitted."] : []),
    ...parts.flatMap(({ part, score, answer: now }) =>
      stale(part.title, changes.parts?.[part.id], now, score.points),
    ),
    ...stale("the whole", changes.total, answer, earned),
    ...(Number(points) > assignment.outOf ? [`The mark is over ${assignment.outOf}.`] : []),
  ];
  const name = student?.name ?? upload?.sender.name ?? key;
  return {
    key,
    name,
    student,
    upload,
    parts,
    answer,
    changes,
    daysLate,
    earned,
    points,
    question,
    notes,
  };
}

/** Such as "2 days late". Empty for work that is on time. */
export function latenessOf({ daysLate }: Pick<StudentRow, "daysLate">): string {
  if (daysLate === "unknown") return "late";
  const days = Math.ceil(daysLate);
  return days === 0 ? "" : `${days} ${days === 1 ? "day" : "days"} late`;
}
