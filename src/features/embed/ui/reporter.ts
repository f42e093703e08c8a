import type { Work } from "../../../storage/work-file.ts";
import type { EmbedStore } from "./embed-store.ts";
import type { Reply } from "./splice.ts";
import { readState, writeState } from "./state.ts";

/** A parent may write each report to its database, so typing is reported at most this often. */
const REPORT_MILLISECONDS = 500;
/** After this long, a parent that has not answered may be one that takes scores alone. */
const SILENCE_MILLISECONDS = 15_000;
/** How long the first report waits on a second question. */
const SECOND_ASK_MILLISECONDS = 2000;

export interface Parent {
  getState(): Promise<Reply>;
  reportScoreAndState(score: number, state: object): void;
}

interface Options {
  id: string;
  course: string;
  store: EmbedStore;
  parent: Parent;
  /** Hears the parent's name for the reader, before any state is restored. */
  onUser(user: string): Promise<void>;
  /** Hears each answer, with the cause if its state could not be read. */
  onAnswer(problem?: string): void;
}

/** Decides when the parent is told of the work. A report replaces whatever the parent holds. */
export class Reporter {
  /**
   * What is known of the parent's state. While it is `awaited`, nothing is sent. It is `unknown`
   * after a long silence or an answer that cannot be read, and then only a pass is worth the risk.
   */
  private parentState: "awaited" | "unknown" | "perhaps-none" | "known" = "awaited";
  /** Nothing is reported until the reader acts, or a mere visit would replace their score with 0. */
  private isDue = false;
  private hasChecked = false;
  private hasAskedAgain = false;
  /** When each of this page's reports was written, by which it is known if it comes back. */
  private readonly sent = new Set<number | undefined>();
  private user?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly options: Options;

  constructor(options: Options) {
    this.options = options;
    options.store.onEdit = () => {
      this.isDue = true;
      this.timer ??= setTimeout(() => this.send(), REPORT_MILLISECONDS);
    };
    void this.ask();
    setTimeout(() => {
      if (this.parentState === "awaited") this.parentState = "unknown";
      this.send();
    }, SILENCE_MILLISECONDS);
  }

  /** Every attempt is reported, even one that changes nothing. */
  checked(): void {
    this.isDue = this.hasChecked = true;
    this.send();
  }

  /** Reports at once whatever may be reported. */
  flush(): void {
    if (this.parentState === "perhaps-none" && this.isDue) this.parentState = "known";
    this.send();
  }

  /** Fetches what another tab may have reported, before this one can report over it. */
  refresh(): void {
    if (this.options.store.isKeptByParent) void this.ask();
  }

  private async ask(): Promise<void> {
    const { id, store, parent, onUser, onAnswer } = this.options;
    const { state, user } = await parent.getState();
    if (user && !this.user) await onUser((this.user = user));
    let work: Work | undefined;
    try {
      work = readState(id, state);
    } catch (error) {
      this.parentState = "unknown";
      return onAnswer((error as Error).message);
    }
    // A parent that repeats a report of this visit has not shown that it outlasts the page.
    if (this.sent.has(work?.exportedAt?.getTime())) work = undefined;
    // If a report has crossed with the saved state, the parent needs the two together.
    if (work && !store.isKeptByParent && this.sent.size > 0) this.isDue = true;
    const isFirst = this.parentState === "awaited" || this.parentState === "unknown";
    this.parentState = !work && isFirst ? "perhaps-none" : "known";
    store.restore(work);
    onAnswer();
    this.send();
  }

  private send(): void {
    const { course, store, parent } = this.options;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isDue || this.parentState === "awaited") return;
    const { score, work } = store.forParent(course);
    // The result may be this reader's, under a parent that keeps scores but no state.
    const mayLower =
      this.parentState === "unknown" || (store.hasUnprovenResult && !this.hasChecked);
    if (score === 0 && mayLower) return;
    if (this.parentState === "perhaps-none") return this.askAgain();
    this.isDue = false;
    store.markReported();
    const now = new Date();
    this.sent.add(now.getTime());
    parent.reportScoreAndState(score, writeState(work, now));
  }

  /** A parent whose fetch has failed answers as if it had nothing. */
  private askAgain(): void {
    if (this.hasAskedAgain) return;
    this.hasAskedAgain = true;
    void this.ask();
    setTimeout(() => this.flush(), SECOND_ASK_MILLISECONDS);
  }
}
