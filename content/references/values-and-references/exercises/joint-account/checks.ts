import { check, same, type Mistakes, type Program } from "stepbook/checks";

const SPEND_IN_CPP = `
  #include <string>
  struct Balances { int ann, ben, cal; };

  Balances drive(std::string spender) {
    if (spender == "ann") ann.balance -= 30;
    if (spender == "ben") ben.balance -= 30;
    if (spender == "cal") cal.balance -= 30;
    return {ann.balance, ben.balance, cal.balance};
  }`;

const afterSpending = (t: Program, name: string) =>
  t.language === "cpp"
    ? t.drive({ cpp: SPEND_IN_CPP }, { spender: name })
    : t.drive(`
        ${name}.balance -= 30;
        return { ann: ann.balance, ben: ben.balance, cal: cal.balance };`);

export const checks = [
  check("What Ann or Ben spends, both see", async (t) => {
    for (const name of ["ann", "ben"]) {
      const { returned } = await afterSpending(t, name);
      t.equal(returned, { ann: 70, ben: 70, cal: 100 }, "These are not the right balances.");
    }
  }),
  check("What Cal spends, the others do not see", async (t) => {
    const { returned } = await afterSpending(t, "cal");
    t.equal(returned, { ann: 100, ben: 100, cal: 70 }, "These are not the right balances.");
  }),
];

export const mistakes: Mistakes = {
  "one-for-all": async (t) =>
    same((await afterSpending(t, "cal")).returned, {
      ann: 70,
      ben: 70,
      cal: 70,
    }),
  "copies-the-number": async (t) =>
    same((await afterSpending(t, "ben")).returned, {
      ann: 100,
      ben: 70,
      cal: 100,
    }),
};
