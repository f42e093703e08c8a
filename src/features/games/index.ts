export { codeGames, ownLists, reverseGames, wordGames } from "./records.ts";
export { standingOf, type Guessing } from "./rules/words/word-game.ts";
