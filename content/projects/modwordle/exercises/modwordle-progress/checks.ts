import { check, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { sameTwice } from "../../../checks.ts";

const call = (t: Program, secret: string, guess: string) => t.call("progress", [secret, guess]);

async function shows(t: Tester, secret: string, cases: Record<string, string>): Promise<void> {
  for (const [guess, shown] of Object.entries(cases))
    t.returns(await call(t, secret, guess), shown);
}

export const checks = [
  check("Shows letters in the right place", (t) =>
    shows(t, "four", {
      fine: "f***",
      fear: "f**r",
      four: "four",
    }),
  ),
  check("Says nothing of misplaced letters", (t) =>
    shows(t, "four", { ruof: "****", oooo: "*o**" }),
  ),
  check("Copes with repeated letters", (t) => shows(t, "noon", { moon: "*oon", nono: "no**" })),
  check("Is right for any two words", async (t) => {
    const secret = t.word(4);
    const expected = [...secret].map((letter) => t.pick([letter, "*"]));
    // Mostly a letter from elsewhere in the secret.
    const other = (at: number) => t.pick([...`${secret}es`].filter((each) => each !== secret[at]));
    const guess = expected.map((shown, at) => (shown === "*" ? other(at) : shown));
    t.returns(await call(t, secret, guess.join("")), expected.join(""));
  }),
  check("Gives the same result when called again", (t) =>
    sameTwice(t, "progress", ["bird", "bard"]),
  ),
];

export const mistakes: Mistakes = {
  "no-room": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "one-too-many": async (t) => (await call(t, "four", "fear")).returned === "f**r\0",
  async "prints-it"(t) {
    const { output, returned } = await call(t, "four", "fear");
    return output.includes("f**r") && !returned;
  },
  "no-stars": async (t) => (await call(t, "four", "fear")).returned === "fr",
  async anywhere(t) {
    const { returned } = await call(t, "four", "ruox");
    return returned === "*our" || returned === "ruo*";
  },
  "first-copy": async (t) => (await call(t, "noon", "noon")).returned === "no**",
};
