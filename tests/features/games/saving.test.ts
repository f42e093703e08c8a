import { describe, expect, test } from "vitest";
import { readToken, writeToken } from "../../../src/features/games/rules/link.ts";
import {
  codeGames,
  ownLists,
  reverseGames,
  wordGames,
} from "../../../src/features/games/records.ts";

describe("class links", () => {
  const released = "1.R-xPlItBpB1RCtjrueDU4L2Hq-0DZdDClO0KQrXGC1py7hr_oLIPJ2c";

  test("one that was handed out keeps its meaning", () => {
    const [name, ...fields] = readToken(released) ?? [];
    expect(name).toBe("bird");
    expect(wordGames.read(wordGames.fromLink(fields), 1)).toMatchObject({ secret: "plant" });
  });

  test("do not spell out the secret, even once decoded", () => {
    const token = writeToken(["bird", "blåbær"]);
    expect(Buffer.from(token.slice(2), "base64url").toString()).not.toContain("blå");
    expect(readToken(token)).toEqual(["bird", "blåbær"]);
  });

  test("are refused wherever they are cut", () => {
    for (let end = 0; end < released.length; end++) {
      expect(readToken(released.slice(0, end))).toBeUndefined();
    }
  });
});

describe("saved games of version 1", () => {
  const word = {
    secret: "plant",
    guesses: ["slate"],
    gaveUp: false,
    list: "Common.txt",
    bundled: true,
    alphabet: "",
  };
  const code = { secret: "ABCD", guesses: ["AABB"], gaveUp: false, letters: 6, limit: 10 };
  const turn = { guess: "AABB", rightLetters: 1, rightPlace: 0 };
  const reverse = { size: 4, letters: 6, turns: [turn], shown: true };
  const list = { name: "week3.txt", text: "four\nowl" };

  test.each([
    [wordGames, word],
    [codeGames, code],
    [reverseGames, reverse],
    [ownLists, list],
  ])("are read (%#)", (kind, data) => {
    expect(kind.read(data, 1)).toEqual(data);
  });

  test.each([
    [wordGames, { ...word, secret: "PLANT" }],
    [wordGames, { ...word, guesses: ["owl"] }],
    [codeGames, { ...code, letters: 3 }],
    [codeGames, { ...code, limit: 0 }],
    [reverseGames, { ...reverse, turns: [{ ...turn, rightLetters: 5 }] }],
    [reverseGames, { ...reverse, letters: 26 }],
    [ownLists, null],
  ])("are refused when damaged (%#)", (kind, data) => {
    expect(kind.read(data, 1)).toBeUndefined();
  });
});
