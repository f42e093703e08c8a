import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lessonFolders } from "../../../src/course/lesson.ts";
import { checkCueIsWellFormed, checkCues } from "../../../src/features/stepper/build/cues.ts";
import { followCue, type Cue } from "../../../src/features/stepper/rules/cue.ts";
import { formatValue } from "../../../src/trace/format.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { PASTED } from "../../trace/milestones/pasted.ts";
import { algorithm, traceOf } from "../../trace/traces.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

const INPUT = [5, 9, 2, 7, 3, 6];
const id = "sorting/bubble-sort";
const lesson = { id, folder: lessonFolders().get(id) ?? "" };
const bubble = await traceOf(algorithm("bubble-sort"), INPUT);

function arrayAt(trace: Trace, at: string): string | undefined {
  const followed = followCue(trace, { at });
  if ("missing" in followed) return undefined;
  return formatValue(trace.at(followed.step), { kind: "reference", id: trace.input ?? 0 });
}

test.each([
  ["start", "[5, 9, 2, 7, 3, 6]"],
  ["swap 2", "[5, 2, 7, 9, 3, 6]"],
  ["comparison 3", "[5, 2, 9, 7, 3, 6]"],
  ["pass", "[5, 2, 7, 3, 6, 9]"],
  ["swap last", "[2, 3, 5, 6, 7, 9]"],
  ["pass 9", undefined],
])("%j is the same moment however the sort is written", async (at, array) => {
  expect(arrayAt(bubble, at)).toBe(array);
  expect(arrayAt(await traceOf(PASTED.bubbleByDoWhile, INPUT), at)).toBe(array);
});

test("finds calls, assignments and the life of a block", async () => {
  const trace = await traceOf(`import { alloc, free } from "stepbook";
    function make() {
      return alloc(1);
    }
    let b = make();
    b = make();
    free(b);`);
  const lineAt = (at: string) => {
    const followed = followCue(trace, { at });
    return "step" in followed && trace.at(followed.step).line;
  };
  const moments = ["call make 2", "return make", "allocation", "set b 2", "leak", "free"];
  expect(moments.map(lineAt)).toEqual([6, 3, 3, 6, 6, 7]);
});

test("with nothing to go to, it moves only if there is nothing to outline yet", () => {
  const cue = { show: "i, a[1]" };
  const outlined = { variables: ["i"], identities: [2] };
  expect(followCue(bubble, cue, 0)).toEqual({ step: 5, outlined });
  expect(followCue(bubble, cue, 12)).toEqual({ step: 12, outlined });
});

test.each<[Cue, string]>([
  [{ at: "pass 5" }, 'goes to "pass 5", but in the run of main.ts that happens 4 times'],
  [{ at: "merge" }, "that happens 0 times"],
  [{ show: "j" }, 'shows "j", which is no variable or array element'],
  [{ at: "swop 2" }, '"swap"'],
  [{ at: "call 2" }, "which is no event"],
  [{ at: "12" }, "which is no event"],
  [{}, "names no event, and nothing to show"],
])("the build refuses %j, unless it is for the other language", (cue, problem) => {
  const own = { id: "own", folder: temporaryFolder({}) };
  const given = Object.entries(cue).map(([name, value]) => `${name}="${value}"`);
  const check = (block: string) => {
    const text = `<Stepper id="a" />\n\nSee <${block}><Cue cell="a" ${given.join(" ")}>it</Cue></${block}>.`;
    writeFileSync(join(own.folder, "index.mdx"), text);
    checkCues(own, "a", bubble);
  };
  expect(() => check("TypeScript")).toThrow(problem);
  expect(() => check("Cpp")).not.toThrow();
});

test("the build refuses a cue for a cell that is not there", () => {
  expect(() => checkCueIsWellFormed(lesson, "gone", { at: "end" })).toThrow(
    "first-sort, stay-ahead",
  );
});
