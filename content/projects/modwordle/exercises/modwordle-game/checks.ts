import { check, linesOf, type Mistakes, type Program, type Result } from "stepbook/checks";
import { allComeUp, neverVaries } from "../../../checks.ts";

const MISSES = ["fear", "soup", "ruof", "fine", "tour"];
const SHOWN = ["f**r", "*ou*", "****", "f***", "*our"];
const WIN = "You win!! You guessed the word in";

/** What the last of these guesses leads to. */
async function play(t: Program, secret: string, guesses: string[]): Promise<Result> {
  const lines = ["One.txt", ...guesses];
  const before = await t.talk({ files: { "One.txt": `${secret}\n` }, stdin: lines.slice(0, -1) });
  return before.reply(lines[guesses.length]);
}

const after = (t: Program, ...guesses: string[]) => play(t, "four", guesses);

/** Whether anything is said besides these texts. */
const saysMore = ({ output }: Result, ...texts: string[]) =>
  /\p{L}/u.test(texts.reduce((rest, text) => rest.replace(text, ""), output.toLowerCase()));

const lastLine = ({ output }: Result) => linesOf(output).at(-1);

export const checks = [
  check("Plays the example exactly", async (t) => {
    t.prints(await t.talk(), "Enter the filename of the word database?");
    let run = await after(t);
    t.prints(run, "Initiating modWordle\nWord: four\nGuess 1:");
    t.prints((run = await run.reply("fine")), "Progress: f***\nGuess 2:");
    t.prints((run = await run.reply("fear")), "Progress: f**r\nGuess 3:");
    t.prints((run = await run.reply("four")), `Progress: four\n${WIN} 3 attempts.`);
    t.ok(!run.waiting, "The game should end after a win.");
  }),
  check("Refuses a guess of another length, at no cost", async (t) => {
    let run = await after(t, "fine");
    for (const guess of ["fou", "fours", "", "f", "fourteen", "fo"]) {
      run = await run.reply(guess);
      // `cin >> guess` waits on past an empty line, which is no guess at all.
      if (t.language === "cpp" && guess === "" && run.waiting && run.output === "") continue;
      t.ok(!/^Progress:/m.test(run.output), "A refused guess should get no `Progress:` line.");
      t.ok(lastLine(run)?.endsWith("Guess 2:"), "The game should ask for guess 2 again.", {
        expected: "Guess 2:",
        actual: run.output,
      });
      t.ok(saysMore(run, "guess 2:"), "Tell the player that the guess is refused.");
    }
    t.prints(await run.reply("four"), `Progress: four\n${WIN} 2 attempts.`);
    const late = await after(t, "no", ...MISSES.slice(0, 4), "no", "four");
    t.prints(late, `Progress: four\n${WIN} 5 attempts.`);
  }),
  check("Is lost after five misses, and tells the word", async (t) => {
    let run = await after(t);
    for (const [at, guess] of MISSES.slice(0, 4).entries()) {
      run = await run.reply(guess);
      t.prints(run, `Progress: ${SHOWN[at]}\nGuess ${at + 2}:`);
    }
    run = await run.reply(MISSES[4]);
    t.says(run, `Progress: ${SHOWN[4]}`);
    t.ok(!run.waiting, "The game should end after the fifth miss.");
    t.ok(!run.output.includes("You win"), "Five misses are not a win.");
    t.says(run, "four");
    const loss = await play(t, "kiwi", ["kiln", "kiln", "wiki", "iiii", "kilo"]);
    t.says(loss, "Progress: ki**");
    t.says(loss, "kiwi");
    t.ok(saysMore(loss, "progress: ki**", "kiwi"), "Tell the player that they have lost.");
  }),
  check("Can be won on the first attempt, and on the last", async (t) => {
    const first = await after(t, "four");
    const noun = first.output.includes("1 attempt.") ? "attempt" : "attempts";
    t.prints(first, `Progress: four\n${WIN} 1 ${noun}.`);
    const last = await after(t, ...MISSES.slice(0, 4), "four");
    t.prints(last, `Progress: four\n${WIN} 5 attempts.`);
    t.ok(!first.waiting && !last.waiting, "The game should end after a win.");
  }),
  check("Copes with repeated letters", async (t) => {
    let run = await play(t, "noon", ["nono"]);
    t.prints(run, "Progress: no**\nGuess 2:");
    t.prints((run = await run.reply("moon")), "Progress: *oon\nGuess 3:");
    t.prints((run = await run.reply("nook")), "Progress: noo*\nGuess 4:");
    t.prints(await run.reply("noon"), `Progress: noon\n${WIN} 4 attempts.`);
  }),
  check("Draws its secret at random", async (t) => {
    const words = ["bird", "nest", "wing"];
    await allComeUp(t, "the secret", words, async (seed) => {
      const files = { "Three.txt": words.join("\n") };
      const run = await t.talk({ files, seed, stdin: ["Three.txt"] });
      const word = words.find((each) => run.output.includes(`Word: ${each}`)) ?? words[0];
      t.says(run, `Word: ${word}`);
      t.says(await run.reply(word), WIN);
      return word;
    });
    // A line end after the last word does not begin another.
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const files = { "One.txt": "wren\n" };
      t.says(await t.talk({ files, seed, stdin: ["One.txt"] }), "Word: wren");
    }
  }),
  check("Reports a missing file", async (t) => {
    const run = await (await t.talk()).reply("Nope.txt");
    t.prints(run, "Unable to open Nope.txt file.\nTerminating the program...");
    t.ok(!run.waiting, "The program should end here.");
  }),
];

export const mistakes: Mistakes = {
  "no-srand": neverVaries,
  "leftover-line-end": async (t) => /Guess 1:[^]*Guess [12]:/.test((await after(t)).output),
  async "refusal-costs"(t) {
    const run = await after(t, "fou");
    return lastLine(run) === "Guess 2:" && !run.output.includes("Progress:");
  },
  "four-attempts": async (t) => !(await after(t, ...MISSES.slice(0, 4))).waiting,
  async "wins-and-loses"(t) {
    const run = await after(t, "fine", "four");
    return !run.waiting && /attempts\.\s+\S/.test(run.output);
  },
};
