import { vi } from "vitest";
import { EmbedStore } from "../../../src/features/embed/ui/embed-store.ts";
import { LocalCopy } from "../../../src/features/embed/ui/local-copy.ts";
import { Reporter } from "../../../src/features/embed/ui/reporter.ts";
import type { Reply } from "../../../src/features/embed/ui/splice.ts";
import { drafts, passes } from "../../../src/features/exercise/records.ts";
import { readWorkFile } from "../../../src/storage/work-file.ts";
import { testStore } from "../../storage/stores.ts";

/** One browser profile, in which the embed `sum` can be visited. Needs fake timers. */
export function testBrowser() {
  const copies = new Map([["", testStore().store]]);
  function openCopy(user = ""): LocalCopy {
    const store = copies.get(user) ?? testStore().store;
    copies.set(user, store);
    return new LocalCopy(store);
  }

  function visit() {
    const store = new EmbedStore("sum", openCopy());
    const reports: { score: number; state: object }[] = [];
    const questions: ((reply: Reply) => void)[] = [];
    const problems: unknown[] = [];
    const reporter = new Reporter({
      id: "sum",
      course: "/",
      store,
      parent: {
        getState: () => new Promise((resolve) => questions.push(resolve)),
        reportScoreAndState: (score, state) => reports.push({ score, state }),
      },
      onUser: async (user) => store.changeCopy(openCopy(user)),
      onAnswer: (problem) => problem && problems.push(problem),
    });
    const wait = (seconds = 3) => vi.advanceTimersByTimeAsync(seconds * 1000);
    const code = () => store.get(drafts, "sum")?.code;
    return {
      store,
      reporter,
      reports,
      problems,
      wait,
      code,
      type: (text: string) => store.set(drafts, "sum", { code: text }),
      check(isRight: boolean) {
        if (isRight) store.set(passes, "sum", { code: code() ?? "" });
        reporter.checked();
      },
      /** Answers the latest question. */
      async answer(state: unknown, user?: string) {
        questions.at(-1)?.({ state, user });
        await wait(0);
      },
      /** The score of the last report, and the data of its records. */
      last() {
        const { score, state } = reports[reports.length - 1];
        const { records } = readWorkFile(JSON.stringify(state));
        return { score, ...Object.fromEntries([...records].map(([key, it]) => [key, it.data])) };
      },
    };
  }
  return { visit, copied: () => [...copies.values()].flatMap((store) => store.keys()) };
}
