// Downloads shaped as Canvas's content_zipper.rb and gradebook_exporter.rb, and Moodle's mod_assign, write them.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";

export function zipOf(files: Record<string, string | Uint8Array>, level: 0 | 6 = 6): Buffer {
  const entries = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

/** A file of one of the two exercises of primes-and-modwordle, such as "solution.cpp". */
export const primes = (name: string): string =>
  readFileSync(`content/projects/primes/exercises/word-primes/${name}`, "utf8");
export const wordle = (name: string): string =>
  readFileSync(`content/projects/modwordle/exercises/modwordle-game/${name}`, "utf8");

/** Each student is `"Name, Sortable",id,SIS id,login`, then what they have for the assignment. */
export function canvasGradebook(title: string, students: [string, string?][]): string {
  return [
    `\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (811),${title} (812),Assignments Current Score,Final Score`,
    ",,,,,,Manual Posting,,",
    "    Points Possible,,,,,10.00,40.00,(read only),(read only)",
    ...students.map(([who, mark = ""]) => `${who},CS 101,9.50,${mark},95.00,19.00`),
    '"Student, Test",9999,,4f2a9c,CS 101,,,,0.00',
    "",
  ].join("\n");
}

export function moodleWorksheet(
  students: [id: number, name: string, status: string, group?: string][],
): string {
  const hasGroups = students.some(([, , , group]) => group);
  return [
    `\ufeffIdentifier,"Full name","Email address",Status,${hasGroups ? "Group," : ""}Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"`,
    ...students.map(
      ([id, name, status, group]) =>
        `"Participant ${id}","${name}",p${id}@example.edu,"${status}",${group ? `"${group}",` : ""},40.00,Yes,"Friday, 5 March 2027, 9:00 PM",=1+1,-,`,
    ),
    "",
  ].join("\n");
}

export function moodleExport(title: string, students: string[]): string {
  return [
    `"First name","Last name","ID number",Institution,Department,"Email address","Assignment: ${title} (Real)","Course total (Real)","Last downloaded from this course"`,
    ...students.map((who) => `${who},-,-,1804300000`),
    "",
  ].join("\n");
}

/** For word-primes. `MISSES_HIDDEN` passes every check but this. */
export const HIDDEN_CHECKS = `import { check } from "stepbook/checks";
export const checks = [
  check("Copes with a quokka", async (t) => {
    const asked = await t.talk({ files: { "Unseen.txt": "quokka" } });
    t.says(await asked.reply("Unseen.txt"), "quokka = 16");
  }),
];`;

export const MISSES_HIDDEN = primes("solution.cpp").replace(
  "int value = wordValue(word);",
  'int value = word.find("kk") == 3 ? 0 : wordValue(word);',
);
