import { expect, test } from "vitest";
import { tail } from "../../../src/player/console/tail.ts";

const shown = (output, room) =>
  tail(output, [], room)
    .spans.map(({ text }) => text)
    .join("");

test("an output that fits is whole", () => {
  expect(tail("12\n34\n", [], 6)).toEqual({
    spans: [{ text: "12\n34\n", classes: "" }],
    isCut: false,
  });
});

test("a cut output begins at the start of a line, whatever its colours", () => {
  expect(shown("1234\n5678\n", 7)).toBe("5678\n");
  expect(shown("12\x1b[32m34\x1b[0m5\n67\n", 8)).toBe("67\n");
});

test("one long line keeps its end", () => {
  expect(shown("12345678", 3)).toBe("678");
  expect(shown("12345678\n", 3)).toBe("78\n");
});
