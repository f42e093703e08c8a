import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handedIn, LARGEST } from "../features/marking/files.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import { stepbook } from "./stepbook.ts";

test("a folder is marked to the end, past damaged and endless files", () => {
  const folder = temporaryFolder({
    "a/work.json": handedIn("Ána", { "pass/find-largest": LARGEST.right }),
    "b/work.json": handedIn("=B1", { "pass/find-largest": LARGEST.smallest }),
    "c.json": handedIn("C", { "draft/find-largest": LARGEST.endless }),
    "d.json": '{"format": "stepbook-work", "ver',
    ".DS_Store": "",
  });
  const csv = join(folder, "marks.csv");
  const { status, stdout, stderr } = stepbook(
    "marks",
    folder,
    "--only",
    "find-largest",
    "--csv",
    csv,
  );
  expect(status).toBe(1);
  expect(stderr).toContain("Checked 3 of 3 answers");
  expect(stdout).toMatch(
    /x +0\/1 {2}=B1\n +\+ +1\/1 {2}Ána\n +! +0\/1 {2}C\n +\? +unread .*d\.json\n\n/,
  );
  expect(stdout).toContain("1 of 3, find-largest: Your function finds the smallest value.");
  expect(stdout).toContain("d.json: Cannot read the file: it is cut off or damaged.");
  const names = readFileSync(csv, "utf8").match(/^\ufeff?"[^"]*"/gm);
  expect(names).toEqual(['\ufeff"Name"', `"'=B1"`, '"Ána"', '"C"', '""']);
}, 60_000);

test("--csv will not write over a student's file", () => {
  const text = handedIn("A", {});
  const file = join(temporaryFolder({ "a.json": text }), "a.json");
  const { status, stderr } = stepbook("marks", "--csv", file, file);
  expect([status, readFileSync(file, "utf8")]).toEqual([2, text]);
  expect(stderr).toContain("needs a name ending in .csv");
}, 60_000);
