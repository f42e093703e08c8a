import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { Problems } from "../../../src/player/console/Problems.tsx";
import { run } from "../../../src/machine/run.ts";

async function paragraphsFor(...lines: string[]): Promise<string[]> {
  const { outcome } = await run({
    source: ['import { alloc } from "stepbook";', ...lines].join("\n"),
  });
  const html = render(h(Problems, { problems: outcome.problems }));
  return html.split("</p>").flatMap((part) => part.replace(/<.*?>/g, "") || []);
}

test("a leak in a loop is told once, and does not hide another", async () => {
  expect(await paragraphsFor("for (let i = 0; i < 9; i++) alloc(2);", "alloc(3);")).toEqual([
    expect.stringMatching(/^Line 2\. The block of 2 slots.* This happened 9 times\.$/),
    expect.stringMatching(/^Line 3\. The block of 3 slots(?!.*happened)/),
  ]);
});

test("every problem that is left out is counted", async () => {
  const lines = ["alloc(1);", "alloc(1);", "alloc(1);", "for (let i = 0; i < 5; i++) alloc(1);"];
  expect((await paragraphsFor(...lines)).slice(3)).toEqual(["And 5 more."]);
});
