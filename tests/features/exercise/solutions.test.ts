import { expect, test } from "vitest";
import { loadCourse } from "../../../src/course/course.ts";
import { publishedSolutions } from "../../../src/features/exercise/build/solutions.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

function solutionsWith(settings: { solutions: boolean; cpp: boolean }) {
  const folder = temporaryFolder({
    "index.mdx": '<Exercise id="game" />\n\n{/* <Exercise id="later" /> */}',
    "exercises/later/task.md": "---\ntitle: Later\nhints: [Try.]\n---\nWait.",
    "exercises/later/starter.ts": "",
    "exercises/later/checks.ts": "",
    "exercises/later/solution.ts": "secret();",
    "exercises/game/task.md": "---\ntitle: Game\nhints: [Try.]\n---\nPlay.",
    "exercises/game/starter.ts": "",
    "exercises/game/checks.ts": "",
    "exercises/game/solution.ts": "play();",
    "exercises/game/solution.cpp": "int main() {}",
  });
  const course = loadCourse();
  return publishedSolutions({
    ...course,
    settings: { ...course.settings, ...settings },
    lessons: [{ ...course.lessons[0], folder }],
  });
}

test.for([
  [true, true, [{ id: "game", ts: "play();", cpp: "int main() {}" }]],
  [true, false, [{ id: "game", ts: "play();" }]],
  [false, true, []],
] as const)("solutions: %s and cpp: %s decide what is published", ([solutions, cpp, expected]) => {
  expect(solutionsWith({ solutions, cpp })).toEqual(expected);
});
