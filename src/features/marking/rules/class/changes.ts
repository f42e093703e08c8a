/** What the instructor has decided. The browser keeps the very text that the command line reads. */
import { parse, stringify } from "yaml";
import { isObject } from "../../../../storage/record.ts";
import { roundPoints, type Assignment } from "../../../assignment/index.ts";

const FORMAT = "stepbook-changes";
const VERSION = 1;

export interface ChangedMark {
  points: number;
  /** The fingerprint of the code that the instructor was looking at. */
  answer?: string;
}

export interface StudentChanges {
  /** Only for whoever reads the file. */
  name?: string;
  daysLate?: number;
  comment?: string;
  /** Stands whatever the parts and the late rule come to. */
  total?: ChangedMark;
  parts?: Record<string, ChangedMark>;
}

export interface Changes {
  /** The gradebook's column for the points. */
  column?: string;
  /** For all whom the LMS calls late without saying how late. */
  daysLate?: number;
  /** The gradebook's ids of those whose work an upload is, by its sender's id. */
  owners: Map<string, string[]>;
  /** By the `key` of a row. */
  students: Map<string, StudentChanges>;
}

export const noChanges = (): Changes => ({ owners: new Map(), students: new Map() });

export const changesFileOf = ({ id }: Pick<Assignment, "id">): string => `${id}-changes.yaml`;

/** As people type one: 7.5 or 7,5. */
export function readAmount(text: string): number | undefined {
  const typed = text.trim();
  return /^(\d{1,6}([.,]\d{0,2})?|[.,]\d\d?)$/.test(typed)
    ? roundPoints(Number(typed.replace(",", ".")))
    : undefined;
}

function fields(value: unknown, where: string, known?: string[]): Record<string, unknown> {
  if (!value) return {};
  if (!isObject(value)) throw new Error(`${where} must hold lines of the form "name: value"`);
  const stray = known && Object.keys(value).find((key) => !known.includes(key));
  if (stray) throw new Error(`${where} has "${stray}", but may have only ${known.join(", ")}`);
  return value;
}

function text(value: unknown, where: string): string | undefined {
  if (!value) return undefined;
  if (typeof value === "string") return value;
  throw new Error(`${where} must be text. Put it between double quotes`);
}

function amount(value: unknown, where: string): number | undefined {
  const written = text(value, where);
  const number = written === undefined ? undefined : readAmount(written);
  if (written === undefined || number !== undefined) return number;
  throw new Error(`${where} is "${written}", which is not a number such as 2 or 7.5`);
}

function mark(value: unknown, where: string): ChangedMark | undefined {
  const given = isObject(value) ? fields(value, where, ["points", "answer"]) : { points: value };
  const points = amount(given.points, where);
  return points === undefined ? undefined : { points, answer: text(given.answer, where) };
}

function studentChanges(value: unknown, where: string, { parts }: Assignment): StudentChanges {
  const given = fields(value, where, ["name", "daysLate", "comment", "total", "parts"]);
  const ids = parts.map(({ id }) => id);
  const marks = Object.entries(fields(given.parts, `${where}.parts`, ids)).flatMap(([id, each]) => {
    const changed = mark(each, `${where}.parts.${id}`);
    return changed ? [[id, changed] as const] : [];
  });
  return {
    name: text(given.name, `${where}.name`),
    daysLate: amount(given.daysLate, `${where}.daysLate`),
    comment: text(given.comment, `${where}.comment`),
    total: mark(given.total, `${where}.total`),
    parts: marks.length > 0 ? Object.fromEntries(marks) : undefined,
  };
}

/** Throws an Error whose message finishes the sentence "Cannot read NAME:". */
export function readChanges(yaml: string, assignment: Assignment): Changes {
  let parsed: unknown;
  try {
    // Everything is text until it is asked for as a number, so an id keeps its zeros.
    parsed = parse(yaml, { schema: "failsafe", logLevel: "error" });
  } catch (cause) {
    throw new Error((cause as Error).message.split("\n")[0].replace(/:$/, ""), { cause });
  }
  const top = ["format", "version", "assignment", "column", "daysLate", "owners", "students"];
  if (isObject(parsed) && Number(parsed.version) > VERSION)
    throw new Error("it comes from a later edition of Stepbook");
  const given = fields(parsed, "it", top);
  const id = text(given.assignment, "assignment") ?? assignment.id;
  if (id !== assignment.id) throw new Error(`it is for the assignment "${id}"`);
  const owners = Object.entries(fields(given.owners, "owners"))
    .filter(([, ids]) => ids)
    .map(
      ([key, ids]) =>
        [key, [ids].flat().flatMap((each) => text(each, `owners.${key}`) ?? [])] as const,
    );
  const students = Object.entries(fields(given.students, "students")).map(
    ([key, each]) => [key, studentChanges(each, `students.${key}`, assignment)] as const,
  );
  return {
    column: text(given.column, "column"),
    daysLate: amount(given.daysLate, "daysLate"),
    owners: new Map(owners),
    students: new Map(students),
  };
}

export function writeChanges({ column, daysLate, owners, students }: Changes, { id }: Assignment) {
  const file = { format: FORMAT, version: VERSION, assignment: id, column, daysLate };
  return stringify({ ...file, owners, students }, { aliasDuplicateObjects: false });
}

/** With no `ids`, the upload goes by its name again. */
export function withOwners(changes: Changes, sender: string, ids?: string[]): Changes {
  const owners = new Map(changes.owners);
  if (ids) owners.set(sender, ids);
  else owners.delete(sender);
  return { ...changes, owners };
}

interface Whose {
  key: string;
  name: string;
}

export function withPartMark(
  changes: Changes,
  row: Whose,
  part: string,
  mark?: ChangedMark,
): Changes {
  const parts = { ...changes.students.get(row.key)?.parts };
  if (mark) parts[part] = mark;
  else delete parts[part];
  return withStudent(changes, row, { parts });
}

/** `change` is laid over what the student has. Whatever it gives as undefined is taken back. */
export function withStudent(
  changes: Changes,
  { key, name }: Whose,
  change: StudentChanges,
): Changes {
  const all = { ...changes.students.get(key), name, ...change };
  if (all.parts && Object.keys(all.parts).length === 0) all.parts = undefined;
  const students = new Map(changes.students).set(key, all);
  if (Object.values({ ...all, name: undefined }).every((each) => each === undefined))
    students.delete(key);
  return { ...changes, students };
}

/** Where both have something for one student, `later` wins. */
export const joinChanges = (earlier: Changes, later: Changes): Changes => ({
  column: later.column ?? earlier.column,
  daysLate: later.daysLate ?? earlier.daysLate,
  owners: new Map([...earlier.owners, ...later.owners]),
  students: new Map(
    [...earlier.students, ...later.students].map(([key, own]) => {
      const old = earlier.students.get(key);
      const given = Object.entries(own).filter(([, value]) => value !== undefined);
      const parts = (old?.parts ?? own.parts) && { ...old?.parts, ...own.parts };
      return [key, { ...old, ...Object.fromEntries(given), parts }];
    }),
  ),
});
