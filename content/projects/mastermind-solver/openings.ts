import { allCodes, score } from "./score";

const GUESS = "AAAA";

const codes = allCodes(4, "ABCDEF");
const replies = codes.map((code) => score(code, GUESS));
const piles = Map.groupBy(replies, (reply) => reply);
const sizes = [...piles.values()].map(
  (pile) => pile.length,
);

export const total = codes.length;
export const kinds = piles.size;
export const largest = Math.max(...sizes);
