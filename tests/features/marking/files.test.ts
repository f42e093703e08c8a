import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fileOfBytes } from "../../../src/features/marking/index.ts";
import { fileNamesOf, readContents } from "../../../src/features/marking/rules/files/contents.ts";
import { inputFile } from "../../../src/features/marking/rules/files/input-file.ts";
import { readLmsPath } from "../../../src/features/marking/rules/files/lms-names.ts";
import { gatherUploads } from "../../../src/features/marking/rules/files/uploads.ts";
import { filesInZip } from "../../../src/features/marking/rules/files/zip.ts";
import { loadAssignments } from "../../../src/features/assignment/build/index.ts";
import { handedIn } from "./files.ts";
import { zipOf } from "./lms.ts";

const HW3 = loadAssignments().find(({ id }) => id === "primes-and-modwordle")!;
const list = (zip: Uint8Array) => filesInZip(fileOfBytes("z", zip), 10);
const directoryOf = (zip: Buffer) => zip.lastIndexOf("PK\x01\x02");

describe("a zip", () => {
  test.each([
    ["UTF-8 without the flag", Buffer.from("José"), "José"],
    ["a Mac's separate accents", Buffer.from("Jose\u0301"), "José"],
    ["code page 437", Buffer.from([0x4a, 0x6f, 0x73, 0x82, 0xa4, 0xe1]), "Joséñß"],
    ["backslashes", Buffer.from("a\\b"), "a/b"],
  ])("may have names in %s", async (_, name, read) => {
    const zip = zipOf({ ["x".repeat(name.length)]: "text" });
    name.copy(zip, directoryOf(zip) + 46);
    expect((await list(zip))[0].path).toBe(`z/${read}`);
  });

  test("may give its numbers in 64 bits", async () => {
    // Made by `zip -fz`, from the file a.txt that holds "hello".
    const [file] = await list(
      Buffer.from(
        "UEsDBC0AAAAAAPkTnl2GphA2//////////8FABQAYS50eHQBABAABQAAAAAAAAAFAAAAAAAAAGhlbGxvUEsBAh4DLQAAAAAA+ROeXYamEDYFAAAA/////wUADAAAAAAAAQAAAKSBAAAAAGEudHh0AQAIAAUAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAD8AAAAAAAAAPAAAAAAAAABQSwYHAAAAAHsAAAAAAAAAAQAAAFBLBQYAAAAAAQABAD8AAAD/////AAA=",
        "base64",
      ),
    );
    expect([file.path, Buffer.from(await file.read(99)).toString()]).toEqual(["z/a.txt", "hello"]);
  });

  test("that understates a file's size is read no further than the limit", async () => {
    const zip = zipOf({ bomb: new Uint8Array(40e6) });
    zip.writeUInt32LE(10, directoryOf(zip) + 24);
    const [file] = await filesInZip(
      inputFile("z", zip.length, async (a, b) => zip.subarray(a, b)),
      1,
    );
    // Were the rest inflated, this would be met, and be the cause.
    zip.fill(0xff, 20_000, 30_000);
    await expect(file.read(200_000)).rejects.toThrow("it unpacks to over 200 KB");
  });

  test.each([
    ["cut off", (zip: Buffer) => zip.subarray(0, -30), "it is cut off"],
    ["altered", (zip: Buffer) => zip.fill(0x41, 32, 33), "damaged"],
    [
      "locked",
      (zip: Buffer) => zip.fill(1, directoryOf(zip) + 8, directoryOf(zip) + 9),
      "password",
    ],
  ])("that is %s is refused with the cause", async (_, spoil, cause) => {
    const read = async () => (await list(spoil(zipOf({ a: "some text" }, 0))))[0].read(99);
    await expect(read()).rejects.toThrow(cause);
  });
});

test.each([
  ["doejane_1042_77_hw3A.cpp", ["1042", "doejane", "hw3A.cpp", false]],
  ["s.zip/núñezjosé_LATE_7_8_hw3A-1.cpp", ["7", "núñezjosé", "hw3A-1.cpp", true]],
  ["doe--jane-late_7_8_a.cpp", ["7", "doe--jane", "a.cpp", true]],
  ["doe_jane_late_7_8_a.cpp", ["7", "doe_jane", "a.cpp", true]],
  ["slate_7_8_a_LATE_1_2_b.cpp", ["7", "slate", "a_LATE_1_2_b.cpp", false]],
  ["LATE_anon_Xk3p9_8_a.cpp", ["anon_Xk3p9", "anon_Xk3p9", "a.cpp", true]],
  ["doejane_7_text.html", ["7", "doejane", "onlinetext.html", false]],
  [
    "eve_7_8_Bo_9_assignsubmission_file_a.cpp",
    ["7", "eve", "Bo_9_assignsubmission_file_a.cpp", false],
  ],
  ["Ann Lee_77_assignsubmission_file/p/a.cpp", ["Ann Lee_77", "Ann Lee", "p/a.cpp", false]],
  [
    "Ann Lee_77_assignsubmission_file_/bo_1_2_a.cpp",
    ["Ann Lee_77", "Ann Lee", "bo_1_2_a.cpp", false],
  ],
  ["Ann_77_assignsubmission_file_1_2_a.cpp", ["Ann_77", "Ann", "1_2_a.cpp", false]],
  ["Default group_assignsubmission_file/a.cpp", ["Default group", "Default group", "a.cpp", false]],
  ["cs_101_2027_spring/ann/hw3A.cpp", undefined],
])("the LMS's name %s", (path, expected) => {
  const file = readLmsPath(path);
  expect(file && [file.sender.id, file.sender.name, file.path, file.isLate]).toEqual(expected);
});

test.each([
  [
    ["class/ann/hw3A.cpp", "class/ann/hw3B.cpp", "class/bo.json"],
    ["ann", "bo.json"],
  ],
  [["class/ann/hw3A.cpp", "class/ann/hw3B.cpp"], ["ann"]],
  [
    ["a_1_2_x.cpp", "a_1_3_y.cpp", "a_4_5_x.cpp", "README.txt"],
    ["1", "4", "README.txt"],
  ],
])("the files %j come from %j", async (paths, senders) => {
  const files = paths.map((path) => fileOfBytes(path, new Uint8Array()));
  const uploads = await gatherUploads(files, fileNamesOf(HW3));
  expect(uploads.map(({ sender }) => sender.id)).toEqual(senders);
});

describe("one student's files", () => {
  async function read(files: Record<string, string | Uint8Array>) {
    const named = Object.entries(files).map(([name, text]) => [
      name.includes("_1_") ? name : `A_1_assignsubmission_file/${name}`,
      text,
    ]);
    const zip = fileOfBytes("class.zip", zipOf(Object.fromEntries(named)));
    const [upload, ...others] = await gatherUploads([zip], []);
    expect(others).toEqual([]);
    return readContents(upload.files, HW3);
  }

  test.each([
    "HW3A.CPP",
    "hw3A (1).cpp",
    "hw3A-2.cpp",
    "hw3A - Copy.cpp",
    "hw3A.cpp.txt",
    "hw3A.cpp-1.txt",
    "hw3A.cpp.cpp",
    "hw3_a.cc",
    "JaneDoe_hw3A.cpp",
    "word-primes.cpp",
    "week 3/hw3A.cpp",
  ])("%s is hw3A.cpp", async (name) => {
    expect([...(await read({ [name]: "x" })).files]).toEqual([["hw3A.cpp", "x"]]);
  });

  test("of two copies, the later is marked, and that is said", async () => {
    const canvas = await read({ "a_1_9_hw3A.cpp": "new", "a_1_5_hw3A-1.cpp": "old" });
    expect([canvas.files.get("hw3A.cpp"), canvas.notes]).toEqual([
      "new",
      ["Marked hw3A.cpp, and not hw3A-1.cpp."],
    ]);
    const moodle = await read({
      "hw3A (2).cpp": "new",
      "hw3A.cpp": "old",
      "hw3A_test.cpp": "test",
    });
    expect(moodle.files.get("hw3A.cpp")).toBe("new");
  });

  test("a Visual Studio project gives its sources, with their own headers, however they were saved", async () => {
    const project = zipOf({
      "hw3/hw3.sln": "",
      "hw3/.vs/hw3A.cpp": "stale",
      "__MACOSX/hw3/._hw3A.cpp": "\0",
      "hw3/x64/Debug/hw3.exe": "\0",
      "hw3/package.json": "{}",
      "hw3/hw3/hw3A.cpp": Buffer.from('\ufeff#include "Words.h"\r\nint main() {}', "utf16le"),
      "hw3/hw3/words.h": "#pragma once\nint f();",
      "hw3/hw3/words.cpp": '#include "Words.h"\nint f() { return 1; }',
      "hw3/hw3/hw3B.ts": "\ufeff// é",
    });
    const { files, misnamed, problems } = await read({ "hw3.zip": project });
    expect([misnamed, problems]).toEqual([[], []]);
    expect(files.get("hw3A.cpp")).toMatch(
      /^int f\(\);\nint main\(\) {}\s+int f\(\) { return 1; }\n$/,
    );
    expect(files.get("hw3B.ts")).toBe("// é");
  });

  test("several work files all count", async () => {
    const { work } = await read({
      "a.json": handedIn("A", { "draft/word-primes": "1" }),
      "b.json": handedIn("A", { "draft/modwordle-game": "2", "cell/x": "3" }),
    });
    expect([...work!.records.keys()].sort()).toEqual(["draft/modwordle-game", "draft/word-primes"]);
  });

  test.each([
    [{ "hw3.pdf": "%PDF-1.7" }, "There is no work file or .ts or .cpp file in it, only hw3.pdf."],
    [{ "hw3A.cpp": "%PDF-1.7" }, "Cannot read hw3A.cpp: it is not a text file."],
    [{ "hw3A.cpp": " ".repeat(300_000) }, "Cannot read hw3A.cpp: it unpacks to over 200 KB."],
    [{ "A_1_assignsubmission_onlinetext/onlinetext.html": "x" }, "typed into the LMS"],
    [{ "../B_2_assignsubmission_file/hw3A.cpp": "x" }, "the path leads out of its folder: ../B_2"],
    [
      { "a.zip": zipOf({ "../../hw3A.cpp": "x" }) },
      "leads out of its folder: a.zip/../../hw3A.cpp",
    ],
    [{ "a.zip": zipOf({ "/etc/hw3A.cpp": "x" }) }, "leads out of its folder"],
    [{ "a.zip": "Rar!" }, "Cannot read a.zip: it is cut off, or is not a zip file."],
    [{ "a.zip": zipOf({ "b.zip": zipOf({ "c.zip": zipSync({}) }) }) }, "nested more than 2 deep"],
    [{ "a.json": handedIn("A", {}).slice(0, 60) }, "Cannot read a.json: it is cut off"],
  ])("bad upload %# gives its cause", async (given, cause) => {
    const { files, problems } = await read(given);
    expect([files.size, problems]).toEqual([0, [expect.stringContaining(cause)]]);
  });
});
