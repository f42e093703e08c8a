import { check, same, type Mistakes, type Program } from "stepbook/checks";

const WEEK = [0, 0, 0, 0, 0, 0, 0];

async function read(t: Program) {
  const { record, phoneNumbers } = (await t.run({ read: ["record", "phoneNumbers"] })).variables;
  return {
    exists: Array.isArray(record),
    rows: Array.isArray(record) ? [...(record as unknown[])] : [],
    numbers: Array.isArray(phoneNumbers) ? phoneNumbers.length : 5,
  };
}

const hasLength = (row: unknown, length: number): row is unknown[] =>
  Array.isArray(row) && row.length === length;

export const checks = [
  check("Has a row for each number", async (t) => {
    const { exists, rows, numbers } = await read(t);
    t.ok(exists, "There is no array named `record`. Check its spelling.");
    t.ok(numbers > 0, "`phoneNumbers` is empty. Put the numbers back, or press Reset.");
    t.equal(rows.length, numbers, "`record` should have as many rows as there are phone numbers.");
  }),
  check("Each row is seven zeros", async (t) => {
    for (const [index, row] of (await read(t)).rows.entries()) {
      t.equal(row, WEEK, `\`record[${index}]\` should be a row of seven zeros.`);
    }
  }),
  check("Each row is an array of its own", async (t) => {
    const { rows } = await read(t);
    for (const [index, row] of rows.entries()) {
      const first = rows.indexOf(row);
      t.ok(first === index, `\`record[${first}]\` and \`record[${index}]\` are the same array.`);
    }
  }),
];

export const mistakes: Mistakes = {
  async "no-row-yet"(t) {
    const { problems, trace } = await t.run({ allow: ["exception"] });
    const end = trace.at(trace.steps);
    const readsEmptyArray = end.events.some(
      (event) =>
        event.kind === "read" &&
        event.place.kind === "item" &&
        end.object(event.place.object).length === 0,
    );
    return problems.length > 0 && readsEmptyArray;
  },
  "one-long-row": async (t) => (await read(t)).rows[0] === 0,
  async "on-its-side"(t) {
    const { rows, numbers } = await read(t);
    return numbers !== 7 && rows.length === 7 && rows.every((row) => hasLength(row, numbers));
  },
  async "shared-rows"(t) {
    const arrays = (await read(t)).rows.filter(Array.isArray);
    return new Set(arrays).size < arrays.length;
  },
  "never-filled": async (t) => same((await read(t)).rows[0], new Array(7)),
};
