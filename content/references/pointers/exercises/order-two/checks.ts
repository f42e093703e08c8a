import { check, sorted, type Mistakes, type Program, type Tester } from "stepbook/checks";

const after = async (t: Program, pair: number[]) => (await t.call("orderTwo", pair)).args;

async function orders(t: Tester, pair: number[]): Promise<void> {
  t.equal(await after(t, pair), sorted(pair), "The two variables should end up in order.");
}

export const checks = [
  check("Swaps two that are out of order", (t) => orders(t, [8, 3])),
  check("Leaves two that are in order", (t) => orders(t, [3, 8])),
  check("Works for any two numbers", (t) => orders(t, [t.int(-50, 50), t.int(-50, 50)])),
  check("Works for equal numbers, and for huge ones", async (t) => {
    await orders(t, [4, 4]);
    await orders(t, [2_000_000_000, 1_999_999_999]);
    await orders(t, [2_000_000_000, -2_000_000_000]);
  }),
];

/** An empty body changes nothing either, and is no mistake yet. */
const swapsAddresses = (source = "") =>
  /\b(low\s*=\s*high|swap\(\s*low)\b/.test(source.replaceAll(/\*\s*(low|high)/g, ""));

export const mistakes: Mistakes = {
  "swaps-pointers": async (t, failure) =>
    swapsAddresses(failure.case?.request.source) && (await after(t, [8, 3])).join() === "8,3",
  "loses-a-value": async (t) => new Set(await after(t, [8, 3])).size === 1,
};
