/** A summary's tables: what the algorithms that a chapter steps through cost, from running them. */
import { runCell, type RunProps } from "../../../course/cells/cell-run.ts";
import { placedTags } from "../../../course/languages.ts";
import { lessonPage } from "../../../course/lesson-tree.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { titleOf } from "../../../course/syllabus.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { run } from "../../../machine/run.ts";
import { makeInput, SHAPES } from "../../../trace/inputs.ts";
import { seededRandom } from "../../../trace/random.ts";
import type { Counts } from "../../../trace/state.ts";
import { builtInRules, costsOf, measure } from "../../growth/index.ts";
import { SORT_IDS, SORTS } from "../../lab/index.ts";

export interface CountTable {
  caption: string;
  /** What each row is. */
  subject: string;
  /** A heading that stands over several columns, and theirs. */
  groups: { title: string; columns: string[] }[];
  rows: { name: string; note?: string; counts: number[] }[];
}

const SORT_SIZE = 100;
const ORDERS = ["sorted", "random", "reversed"] as const;
const SEARCH_SIZE = 1000;
const PUSHES = [50, 100, 200];
const GROWTH_STEP = 10;

const tagsOf = (lessons: Lesson[], name: string) =>
  lessons.flatMap((lesson) => placedTags(lessonPage(lesson), name));

/** The book's algorithms that these lessons step through, by the names of their files. */
function algorithmsIn(lessons: Lesson[]): string[] {
  const files = tagsOf(lessons, "Stepper").map(({ given }) => given.get("file") ?? "");
  return [...new Set(files.flatMap((file) => /^algorithms\/(.+)\.\w+$/.exec(file)?.[1] ?? []))];
}

type Count = (algorithm: string, call: Pick<RunProps, "input" | "target">) => Promise<Counts>;

async function sortTable(algorithms: string[], count: Count): Promise<CountTable> {
  const rows: CountTable["rows"] = [];
  for (const id of SORT_IDS.filter((sort) => algorithms.includes(sort))) {
    const runs: Counts[] = [];
    for (const order of ORDERS)
      runs.push(await count(id, { input: makeInput(order, SORT_SIZE, seededRandom(1)) }));
    rows.push({
      name: SORTS[id].name,
      note: SORTS[id].stable ? "stable" : undefined,
      counts: [...runs.map(({ comparisons }) => comparisons), ...runs.map(({ writes }) => writes)],
    });
  }
  const columns = ORDERS.map((order) => SHAPES[order]);
  const remark = algorithms.some((id) => /^(counting|radix)-sort$/.test(id))
    ? " Counting and radix sort compare values only to find the largest."
    : "";
  return {
    caption: `Sorting ${SORT_SIZE} different values. A swap is two writes.${remark}`,
    subject: "Sort",
    groups: ["Comparisons", "Writes"].map((title) => ({ title, columns })),
    rows,
  };
}

async function searchTable(algorithms: string[], count: Count): Promise<CountTable> {
  // Even numbers, a little unevenly spaced, so that any odd one is missing.
  const random = seededRandom(1);
  let value = 0;
  const input = Array.from({ length: SEARCH_SIZE }, () => (value += 2 * Math.ceil(5 * random())));
  const targets = {
    First: input[0],
    Middle: input[SEARCH_SIZE / 2 - 1],
    Last: input[SEARCH_SIZE - 1],
    Missing: input[SEARCH_SIZE * 0.7] + 1,
  };
  const rows: CountTable["rows"] = [];
  for (const id of algorithms.filter((name) => /-(search|bound)$/.test(name))) {
    const counts: number[] = [];
    for (const target of Object.values(targets))
      counts.push((await count(id, { input, target })).comparisons);
    rows.push({ name: titleOf(id.replace("-search", "")), counts });
  }
  return {
    caption: `Searching ${SEARCH_SIZE.toLocaleString("en-GB")} sorted values that are spread fairly evenly.`,
    subject: "Search",
    groups: [{ title: "Comparisons, if the target is", columns: Object.keys(targets) }],
    rows,
  };
}

/** The rules are the ones that `<GrowthCost>` charts, for readers of either language. */
async function growthTable(): Promise<CountTable> {
  const rows: CountTable["rows"] = [];
  for (const rule of builtInRules(GROWTH_STEP)) {
    const growth = await measure(rule, Math.max(...PUSHES), run);
    if ("message" in growth) throw new Error(growth.message);
    const costs = costsOf(growth).filter(({ push }) => PUSHES.includes(push));
    const counts = [...costs.map(({ total }) => total), ...costs.map(({ wasted }) => wasted)];
    rows.push({ name: rule.label, counts });
  }
  const columns = PUSHES.map(String);
  return {
    caption: "Pushing on to a dynamic array that starts with one slot.",
    subject: "Growth",
    groups: ["Copies", "Spare slots"].map((what) => ({ title: `${what} after push`, columns })),
    rows,
  };
}

export async function countTables(
  lessons: Lesson[],
  language: LanguageName,
): Promise<CountTable[]> {
  const count: Count = async (algorithm, call) => {
    const props = {
      id: `Summary of ${algorithm}`,
      file: `algorithms/${algorithm}.${language === "cpp" ? "cpp" : "ts"}`,
      call: algorithm.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
      ...call,
    };
    const { trace } = await runCell(lessons[0], props, { showsCode: false });
    return trace.countsAt(trace.steps);
  };
  const algorithms = algorithmsIn(lessons);
  const tables = [await searchTable(algorithms, count), await sortTable(algorithms, count)];
  if (tagsOf(lessons, "GrowthCost").length > 0) tables.push(await growthTable());
  return tables.filter(({ rows }) => rows.length > 0);
}
