// Stepbook notebook, format 1: Guess the number

// %% [markdown]
// `readLine` waits for you to type a line. Press
// **Run all** and play. Seven guesses are always enough: why?

// %%
const secret = 1 + Math.floor(Math.random() * 100);

// %%
import { readLine } from "stepbook";

let guess = 0;
let tries = 0;
while (guess !== secret) {
  guess = Number(readLine("From 1 to 100? "));
  tries++;
  if (guess < secret) console.log("Higher.");
  if (guess > secret) console.log("Lower.");
}
console.log(`Yes! Guesses used: ${tries}.`);

// %% [markdown]
// Press **Run** on the game’s cell to play again, for the
// same secret. For a new one, first run the cell that picks it.
