import { describe, expect, test } from "vitest";
import { loadAssignments } from "../../../src/features/assignment/build/index.ts";
import type { Assignment, Score } from "../../../src/features/assignment/index.ts";
import type { MarkedUpload } from "../../../src/features/marking/index.ts";
import {
  joinChanges,
  readChanges,
  withPartMark,
  writeChanges,
} from "../../../src/features/marking/rules/class/changes.ts";
import { writeClassCsv } from "../../../src/features/marking/rules/class/class-csv.ts";
import { feedbackFiles } from "../../../src/features/marking/rules/class/feedback.ts";
import { resultsOf } from "../../../src/features/marking/rules/class/results.ts";
import { readLmsPath } from "../../../src/features/marking/rules/files/lms-names.ts";
import { readGradebook } from "../../../src/features/marking/rules/gradebook/gradebook.ts";
import { canvasGradebook, moodleExport, moodleWorksheet } from "./lms.ts";

const BOOKS = loadAssignments().find(({ id }) => id === "primes-and-modwordle")!;
const HW3: Assignment = {
  ...BOOKS,
  id: "hw3",
  title: "Homework 3",
  late: { percent: 10, isDaily: true },
};

/** An upload whose first part earned `points`, and whose second earned 20. */
function upload(path: string, points = 12.5, code = "code"): MarkedUpload {
  const { sender, isLate } = readLmsPath(path)!;
  const scores = [points, 20].map((each): Score => ({
    status: "failed",
    points: each,
    checks: [],
    code,
  }));
  return { sender, isLate, paths: [path], scores, notes: [], problems: [] };
}
const moodle = (id: string, points?: number) => upload(`${id}_assignsubmission_file/a.cpp`, points);

function join(
  gradebook: string | Buffer | undefined,
  uploads: MarkedUpload[],
  changes = "",
  assignment = HW3,
) {
  const read = gradebook === undefined ? undefined : readGradebook(Buffer.from(gradebook));
  const results = resultsOf(assignment, uploads, read, readChanges(changes, assignment));
  return {
    ...results,
    points: results.rows.map((row) => row.points),
    csv: () => writeClassCsv(results),
  };
}

const CANVAS = canvasGradebook("Homework 3", [
  ['"Núñez, José",11,00731,jn'],
  ['"Lee, Ann",12,00732,al1'],
  ['"Lee, Ann",13,00733,al2'],
  ['"=cmd|x, Eve",14,00734,-eve', "EX"],
]);
const UPLOADS = [upload("núñezjosé_11_1_a.cpp"), upload("leeann_13_2_a.cpp", 5)];
const IMPORT = `\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Homework 3 (812)
"    Points Possible",,,,,40.00
"Núñez, José",11,00731,jn,CS 101,32.5
"Lee, Ann",12,00732,al1,CS 101,
"Lee, Ann",13,00733,al2,CS 101,25
"'=cmd|x, Eve",14,00734,-eve,CS 101,EX
"Student, Test",9999,,4f2a9c,CS 101,
`.replaceAll("\n", "\r\n");

describe("Canvas's gradebook", () => {
  const plain = CANVAS.slice(1);
  const split = (by: string) => plain.replace(/,(?! )/g, by).replaceAll('"', "");

  test.each([
    ["as exported", CANVAS],
    ["with semicolons", `sep=;\r\n${split(";")}`],
    ["with decimal commas", split(";").replace(/(\d)\.(\d)/g, "$1,$2")],
    [
      "with its columns moved",
      split("\t").replace(/^.+$/gm, (row) => row.split("\t").reverse().join("\t")),
    ],
    ["in Windows-1252", Buffer.from(plain, "latin1")],
    ["as Unicode text", Buffer.from(`\ufeff${split("\t")}`, "utf16le")],
    [
      "under a title, with empty rows",
      `Grades; spring, 2027\n\n${plain.replaceAll("\n", "\n,,,\n")}`,
    ],
  ])("%s gives the same file to import", (_, gradebook) => {
    expect(join(gradebook, UPLOADS).csv()).toBe(IMPORT);
  });

  test.each([
    [
      CANVAS.replace(",11,", ",1.23E+08,"),
      'the ID in row 4 is "1.23E+08", which a spreadsheet has rounded',
    ],
    [CANVAS.replace(",12,", ",11,"), "it lists 11 twice"],
    [CANVAS.replace('José"', "José"), "a quotation mark is out of place"],
    ["PK\x03\x04", "it is a workbook"],
    ["apple\npear\n", "it has no row of headings"],
  ])("a spoilt one is refused (%#)", (text, cause) => {
    expect(() => readGradebook(Buffer.from(text))).toThrow(cause);
  });

  test("those with no file, and files with no student, are listed", () => {
    const { absent, unmatched } = join(CANVAS, [...UPLOADS, upload("leeann_99_3_a.cpp")]);
    expect(absent.map(({ name }) => name)).toEqual(["Lee, Ann (12)", "=cmd|x, Eve"]);
    expect(unmatched.map(({ cause }) => cause)).toEqual(["Nobody in the gradebook has the id 99."]);
  });

  test("a column is added if there is none, and another may be chosen but is never rescaled", () => {
    const other = { ...HW3, title: "Primes" };
    expect(join(CANVAS, UPLOADS, "", other).csv()).toMatch(/Section,Primes\r\n.*,40\r\n/);
    const quiz = join(CANVAS, UPLOADS, "column: quiz 1", other);
    expect(quiz.csv()).toMatch(/Section,Quiz 1 \(811\)\r\n.*,10.00\r\n/);
    expect(quiz.notes.join()).toContain(
      "is out of 10.00 in the gradebook, but these marks are out of 40",
    );
    expect(join(CANVAS, UPLOADS, "column: Quiz 2").csv).toThrow("has no column “Quiz 2”");
  });

  test("a group's mark goes to its other members once they are named", () => {
    const group = [upload("team4_12_1_a.cpp")];
    expect(join(CANVAS, group).rows[1].notes.join()).toContain("If that is a group");
    expect(join(CANVAS, group, "owners: { 12: [12, 11] }").points.slice(0, 3)).toEqual([
      32.5,
      32.5,
      undefined,
    ]);
  });
});

describe("lateness", () => {
  const late = [upload("núñezjosé_LATE_11_1_a.cpp")];
  test.each([
    ["a rule by the day waits to be told", HW3.late, "", undefined],
    ["so does one with a last day", { percent: 10, isDaily: false, days: 2 }, "", undefined],
    ["a flat rule needs only the marker", { percent: 25, isDaily: false }, "", 22.5],
    ["no rule takes nothing", undefined, "", 32.5],
    ["the days may be given for all", HW3.late, "daysLate: 2", 24.5],
    ["or waived for one", HW3.late, "daysLate: 2\nstudents: { 11: { daysLate: 0 } }", 32.5],
  ])("%s", (_, rule, changes, points) => {
    const [row] = join(CANVAS, late, changes, { ...HW3, late: rule }).rows;
    expect([row.points, !!row.question]).toEqual([points, points === undefined]);
  });
});

test.each([
  ["syntax", "", 20],
  ["unsupported", "", undefined],
  ["unsupported", "students: { 11: { parts: { word-primes: 15 } } }", 35],
] as const)("a problem of kind %s, with the changes %j, gives %s", (kind, changes, points) => {
  const own = upload("núñezjosé_11_1_a.cpp", 0);
  const problem = { kind, file: "a.cpp", line: 1, message: "No." };
  const failure = { check: "Runs", message: "No.", problem };
  own.scores[0].checks = [{ name: "Runs", weight: 1, passed: false, hidden: false, failure }];
  expect(join(CANVAS, [own], changes).points[0]).toBe(points);
});

describe("Moodle", () => {
  const SENT = "Submitted for grading";
  const namesakes = [moodle("Ann Lee_71", 1), moodle("Ann Lee_72", 2), moodle("Zoë OBrien_73", 3)];

  test("its worksheet tells namesakes apart, and says how late they were", () => {
    const worksheet = moodleWorksheet([
      [72, "Ann Lee", `${SENT} - 5 mins 2 secs late`],
      [71, "Ann Lee", SENT],
      [73, "Zoë O'Brien", `${SENT} - 1 day late - Graded`],
      [74, "Bo Ek", "No submission - Assignment is overdue by: 2 days"],
    ]);
    expect(join(worksheet, namesakes).csv().split("\r\n")).toEqual([
      "\ufeffIdentifier,Full name,Email address,Grade,Last modified (grade)",
      "Participant 72,Ann Lee,p72@example.edu,18,-",
      "Participant 71,Ann Lee,p71@example.edu,21,-",
      "Participant 73,Zoë O'Brien,p73@example.edu,15,-",
      "Participant 74,Bo Ek,p74@example.edu,,-",
      "",
    ]);
  });

  test("a group's number is not taken for a participant's", () => {
    const worksheet = moodleWorksheet([
      [7, "A", SENT, "Blue"],
      [8, "B", SENT, "Red_1"],
      [9, "C", SENT, "Red_1"],
    ]);
    expect(join(worksheet, [moodle("Red 1_7")]).points).toEqual([undefined, 32.5, 32.5]);
  });

  test("a worksheet in another language needs its column named", () => {
    const german =
      "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)\nTeilnehmer/in71;Ann Lee;Abgegeben;;40,00;-;-\n";
    expect(join(german, namesakes).csv).toThrow("Which column");
    expect(join(german, namesakes, "column: Bewertung").csv()).toContain(
      "Teilnehmer/in71,Ann Lee,Abgegeben,21,",
    );
  });

  test("its gradebook has no participant ids, so namesakes wait for the instructor", () => {
    const people = [
      "Ann,Lee,007,,,a1@x.edu",
      "Ann,Lee,008,,,a2@x.edu",
      "Zoe,O'Brien,009,,,z@x.edu",
    ];
    const gradebook = moodleExport("Homework 3", people);
    const open = join(gradebook, namesakes.slice(1));
    expect([open.points, open.absent]).toEqual([[undefined, undefined, 23], []]);
    expect(open.unmatched[0].candidates.map(({ id }) => id)).toEqual(["a1@x.edu", "a2@x.edu"]);
    expect(join(gradebook, namesakes.slice(1), "owners:\n  Ann Lee_72: a1@x.edu").csv()).toContain(
      "Email address,Assignment: Homework 3 (Real),Last downloaded from this course\r\nAnn,Lee,007,,,a1@x.edu,22,1804300000\r\nAnn,Lee,008,,,a2@x.edu,,",
    );
    // One of the two has since left the course.
    expect(join(moodleExport("Homework 3", people.slice(1)), namesakes).points).toEqual([
      undefined,
      23,
    ]);
  });
});

describe("the instructor's changes", () => {
  test("stand at a second marking, which says if the answer is another", () => {
    const [row] = join(CANVAS, UPLOADS).rows;
    const changes = withPartMark(readChanges("", HW3), row, "word-primes", {
      points: 18,
      answer: row.parts[0].answer,
    });
    const saved = writeChanges(changes, HW3);
    expect(join(undefined, UPLOADS, saved).rows[1]).toMatchObject({ points: 38, notes: [] });
    const [again] = join(CANVAS, [upload("núñezjosé_11_9_a.cpp", 20, "new")], saved).rows;
    expect([again.points, again.notes]).toEqual([
      38,
      [expect.stringContaining("has changed since")],
    ]);
  });

  test("from a file are laid over the browser's, and lose none of them", () => {
    const [old, added] = [
      "{ comment: Good, parts: { word-primes: 1 } }",
      "{ parts: { modwordle-game: '7,5' } }",
    ].map((own) => readChanges(`students: { 007: ${own} }`, HW3));
    expect(joinChanges(old, added).students.get("007")).toEqual({
      comment: "Good",
      parts: { "word-primes": { points: 1 }, "modwordle-game": { points: 7.5 } },
    });
  });

  test.each([
    ["assignment: bird", 'it is for the assignment "bird"'],
    ["version: 2\nnew: 1", "a later edition"],
    ["students: { 11: { total: lots } }", 'students.11.total is "lots"'],
    ["students: { 11: { parts: { primes: 1 } } }", 'has "primes", but may have only word-primes'],
    ["students: {", "line 1"],
  ])("%j is refused", (text, cause) => {
    expect(() => readChanges(text, HW3)).toThrow(cause);
  });

  test("stay text in a spreadsheet", () => {
    expect(join(undefined, UPLOADS, "students: { 11: { comment: '=1+1' } }").csv()).toContain(
      `"'=1+1"`,
    );
  });
});

test("each student has a feedback file, under a name that stays in its folder", () => {
  const gradebook = CANVAS.replace("=cmd|x", "../../x");
  expect([...feedbackFiles(join(gradebook, UPLOADS)).keys()]).toEqual([
    "núñezjosé_11_1_feedback.txt",
    "Lee, Ann (12) feedback.txt",
    "leeann_13_2_feedback.txt",
    "-..-x, Eve feedback.txt",
  ]);
});
