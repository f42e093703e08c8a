import { check } from "stepbook/checks";

export const checks = [
  check("Adds up an array", async (t) => t.returns(await t.call("total", [[100, 20, 3]]), 123)),
];
