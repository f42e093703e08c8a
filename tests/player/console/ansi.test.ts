import { expect, test } from "vitest";
import { spansOf } from "../../../src/player/console/ansi.ts";

test("colours last until they are reset", () => {
  expect(spansOf("a\x1b[1;32mb\x1b[43mc\x1b[39;22md\x1b[me")).toEqual([
    { text: "a", classes: "" },
    { text: "b", classes: "ansi-bold ansi-green" },
    { text: "c", classes: "ansi-bold ansi-green ansi-on-yellow" },
    { text: "d", classes: "ansi-on-yellow" },
    { text: "e", classes: "" },
  ]);
});

test("other codes are dropped, arguments and all", () => {
  expect(spansOf("\x1b[2J\x1b[38;5;31ma\x1b[48;2;1;4;7;91mb")).toEqual([
    { text: "a", classes: "" },
    { text: "b", classes: "ansi-red" },
  ]);
});

test("typed lines stand where they were read, and are never taken for codes", () => {
  expect(spansOf("\x1b[31m? done", [{ at: 7, text: "\x1b[0m" }])).toEqual([
    { text: "? ", classes: "ansi-red" },
    { text: "\x1b[0m\n", classes: "console-typed" },
    { text: "done", classes: "ansi-red" },
  ]);
});
