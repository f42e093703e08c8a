/** Reads Canvas's gradebook, Moodle's grading worksheet, and Moodle's export or any other class list. */
import { fold, oneLine } from "../names.ts";
import { findTable, type Table, type TableRow } from "./table.ts";

export interface Student {
  /** Unique in the gradebook, and what the instructor's changes go by. */
  id: string;
  name: string;
  /** The number that the LMS puts in this student's file names, if the gradebook has it. */
  number?: string;
  /** Each may be the name of a folder: a login, an address, an id. */
  aliases: string[];
  group?: string;
  /** By Moodle's worksheet. 0 is on time. */
  daysLate?: number;
  isDraft?: boolean;
  /** Canvas's stand-in for a teacher who views the course as a student. */
  isTest?: boolean;
  cells: string[];
}

export interface Gradebook {
  kind: "canvas" | "worksheet" | "list";
  header: string[];
  /** The columns that an import needs as they were, in its order. */
  kept: number[];
  /** Those of them that hold what a student may have written. */
  written: number[];
  /** The columns that could hold an assignment's points. */
  marks: number[];
  /** What each column is out of, where the gradebook says. */
  outOf: (string | undefined)[];
  students: Student[];
  notes: string[];
}

type Titles = string[];
const FIRST = ["firstname", "givenname", "forename", "first"];
const LAST = ["lastname", "surname", "familyname", "last"];
const NAME = ["student", "name", "fullname", "studentname"];
const LOGINS = ["emailaddress", "email", "username", "login", "sisloginid"];
const NUMBERS = ["idnumber", "studentid", "studentnumber", "sisuserid", "id"];
const DETAILS = ["institution", "department", "section", "group", "integrationid", "rootaccount"];
/** Moodle goes by these to refuse an import that is older than a mark. */
const TIMES = ["lastmodifiedgrade", "lastdownloadedfromthiscourse"];
/** Canvas's importer finds these by their places, so they are written in this order. */
const CANVAS_IDENTITY = [
  ...[...NAME, ...LAST, ...FIRST],
  ...["id", "sisuserid", "sisloginid", "integrationid", "rootaccount", "section"],
];
const CANVAS_TOTAL = /(current|final|override)(score|points|grade)/;

/** What a spreadsheet makes of a long number. */
const ROUNDED = /^\d([.,]\d+)?e\+?\d+$/i;
const PARTICIPANT = /^\p{L}[^\d]*?(\d+)$/u;

const columnOf = (header: string[], titles: Titles): number =>
  titles.map((title) => header.map(fold).indexOf(title)).find((at) => at >= 0) ?? -1;
const columnsOf = (header: string[], titles: Titles): number[] =>
  [...header.keys()].filter((at) => titles.includes(fold(header[at])));
const has = (header: string[], ...lists: Titles[]) => lists.every((l) => columnOf(header, l) >= 0);

const hasName = (header: string[]) => has(header, NAME) || has(header, FIRST, LAST);
const isCanvas = (header: string[]) => hasName(header) && has(header, ["id"], ["section"]);
const isEnglishWorksheet = (header: string[]) => has(header, ["identifier"], ["grade"]);
/** In any language, its first column is a word and a number, and its fields without a time hold a dash. */
const isWorksheet = (header: string[], next: string[]) =>
  isEnglishWorksheet(header) ||
  (header.length >= 7 &&
    !hasName(header) &&
    header.every((title) => /^\D+$/.test(title) && title !== "-") &&
    PARTICIPANT.test(next[0] ?? "") &&
    next.length === header.length);

function reader(header: string[], { cells }: TableRow) {
  const value = (titles: Titles): string => oneLine(cells[columnOf(header, titles)] ?? "");
  const name = value(NAME) || `${value(FIRST)} ${value(LAST)}`.trim();
  const aliases = [...LOGINS, ...NUMBERS].map((title) => value([title])).filter(Boolean);
  // Canvas guards a name that looks like a formula.
  return { value, name: name.replace(/^="(.*)"$/, "$1").normalize(), aliases, cells };
}

type Reading = Pick<Gradebook, "kind" | "kept" | "marks" | "outOf" | "students">;

function readCanvas({ header, rows }: Table): Reading {
  const kept = CANVAS_IDENTITY.map((title) => columnOf(header, [title])).filter((at) => at >= 0);
  const outOf = rows.find(({ cells }) => fold(cells[kept[0]] ?? "") === "pointspossible");
  const students = rows.flatMap((row): Student[] => {
    const { value, ...student } = reader(header, row);
    const id = value(["id"]).replace(/[.,]0{1,2}$/, "");
    // The rows of points possible and of posting policies, or a teacher's own row of averages.
    if (!id && student.aliases.length === 0) return [];
    if (!/^\d+$/.test(id)) {
      const fault = ROUNDED.test(id) ? "which a spreadsheet has rounded" : "which is not a number";
      throw new Error(
        `the ID in row ${row.number} is "${id}", ${fault}. Export the gradebook again, and use it without saving it in a spreadsheet`,
      );
    }
    const isTest = ["studenttest", "teststudent"].includes(fold(student.name));
    return [{ ...student, id, number: id, isTest }];
  });
  const marks = [...header.keys()].filter(
    (at) => !kept.includes(at) && header[at] && !CANVAS_TOTAL.test(fold(header[at])),
  );
  return { kind: "canvas", kept, marks, outOf: outOf?.cells ?? [], students };
}

const SECONDS = { year: 365 * 86_400, day: 86_400, hour: 3600, min: 60, sec: 1 };

/** From a status such as "Submitted for grading - 2 days 3 hours late", which allows for any extension. */
function daysLateIn(status: string): number {
  const late = status.split(" - ").find((part) => / late$/i.test(part));
  if (!late) return 0;
  const amounts = [...late.matchAll(/(\d+) (year|day|hour|min|sec)/g)];
  const seconds = amounts.map(([, n, unit]) => Number(n) * SECONDS[unit as keyof typeof SECONDS]);
  // Moodle drops the smaller units, so "1 day late" is a little over a day.
  return seconds.reduce((sum, each) => sum + each, 1) / SECONDS.day;
}

function readWorksheet({ header, rows }: Table): Reading {
  const isEnglish = isEnglishWorksheet(header);
  const identifier = Math.max(0, columnOf(header, ["identifier"]));
  const students = rows.flatMap((row): Student[] => {
    const { value, name, ...student } = reader(header, row);
    const id = oneLine(row.cells[identifier] ?? "");
    const number = PARTICIPANT.exec(id)?.[1];
    if (!number) return [];
    if (!isEnglish) return [{ ...student, id, number, name: oneLine(row.cells[1]) }];
    const [status, group] = [value(["status"]), value(["group"]) || undefined];
    const daysLate = status ? daysLateIn(status) : undefined;
    const isDraft = /^draft/i.test(status);
    return [{ ...student, id, number, name: name || id, group, daysLate, isDraft }];
  });
  const all = [...header.keys()];
  if (!isEnglish) return { kind: "worksheet", kept: all, marks: all.slice(2), outOf: [], students };
  const grade = columnOf(header, ["grade"]);
  const outOf = all.map((at) =>
    at === grade ? students[0]?.cells[columnOf(header, ["maximumgrade"])] : undefined,
  );
  const kept = columnsOf(header, [
    "identifier",
    ...NAME,
    ...LOGINS,
    ...NUMBERS,
    ...DETAILS,
    ...TIMES,
  ]);
  return { kind: "worksheet", kept, marks: [grade], outOf, students };
}

function readList({ header, rows }: Table): Reading {
  const hasAliases = has(header, [...LOGINS, ...NUMBERS]);
  const students = rows.flatMap((row): Student[] => {
    const { name, aliases, cells } = reader(header, row);
    if (hasAliases ? aliases.length === 0 && !reader(header, row).value(LAST) : !name) return [];
    const alias = aliases.find((each) => !ROUNDED.test(each));
    // A spreadsheet may take a number's zeros between one marking and the next.
    const id = alias?.replace(/^0+(?=\d+$)/, "") ?? `${name} in row ${row.number}`;
    return [{ id, name, aliases, cells }];
  });
  const identity = [...FIRST, ...LAST, ...NAME, ...LOGINS, ...NUMBERS, ...DETAILS, ...TIMES];
  const kept = columnsOf(header, identity);
  const marks = [...header.keys()].filter((at) => header[at] && !kept.includes(at));
  return { kind: "list", kept, marks, outOf: [], students };
}

/** Throws an Error whose message finishes the sentence "Cannot read NAME:". */
export function readGradebook(bytes: Uint8Array): Gradebook {
  const table = findTable(
    bytes,
    (cells, next) =>
      isWorksheet(cells, next) ||
      (hasName(cells) && (has(cells, FIRST, LAST) || has(cells, [...LOGINS, ...NUMBERS]))),
  );
  if (!table)
    throw new Error(
      "it has no row of headings such as Student, ID and Section, or First name and Last name",
    );
  const { header, rows } = table;
  const read = isCanvas(header)
    ? readCanvas
    : isWorksheet(header, rows[0]?.cells ?? [])
      ? readWorksheet
      : readList;
  const reading = read(table);
  const { students, kept } = reading;
  if (students.length === 0) throw new Error("it lists no students");
  const twice = [...Map.groupBy(students, ({ id }) => id)].find(([, same]) => same.length > 1);
  if (twice) throw new Error(`it lists ${twice[0]} twice. Keep one of the rows`);

  const rounded = kept.filter((at) => students.some(({ cells }) => ROUNDED.test(cells[at] ?? "")));
  const notes = rounded.map(
    (at) =>
      `A spreadsheet has rounded numbers in the gradebook's column “${header[at]}”. They are left as they are, so do not import by that column.`,
  );
  const ids = columnsOf(header, [...LOGINS, ...NUMBERS]);
  return { ...reading, header, written: kept.filter((at) => !ids.includes(at)), notes };
}
