import { narrow } from "./narrow";
import { allCodes, score } from "./score";

const SECRET = "FEDC";

let possible = allCodes(4, "ABCDEF");
let guess = "";
let guesses = 0;
while (guess !== SECRET) {
  guess = possible[0];
  guesses++;
  const reply = score(SECRET, guess);
  possible = narrow(possible, guess, reply);
  const left = possible.length;
  console.log(`${guess}: ${reply}, leaving ${left}`);
}
