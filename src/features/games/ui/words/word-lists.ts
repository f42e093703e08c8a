import { signal } from "@preact/signals";
import { link } from "../../../../ui/link.ts";
import type { ListSummary } from "../../rules/words/summary.ts";
import { ownLists } from "../../records.ts";
import { keyOf } from "../../../../storage/record.ts";
import { pageStore } from "../../../../ui/page-store.ts";
import { messageOf, Remote } from "../../../../machine/remote.ts";
import { gameWorker, type Progress } from "../frame/worker.ts";
import type { GameProps } from "../frame/controller.ts";
import type { ListApi } from "./list.worker.ts";

export interface ListProps extends GameProps {
  /** The names of the bundled lists. */
  lists: string[];
  /** The one to begin with. */
  list: string;
}

/** A bundled list, or with `file` the player's own. */
export interface ListSource {
  name: string;
  file?: Blob;
}

/** In characters. A saved list is part of every export and, in an embed, of every report. */
const MAX_SAVED_LIST = { site: 6_000_000, embed: 100_000 };

/** The word lists that one game can reach, and the one in use. The words stay in a worker. */
export class WordLists {
  readonly open = signal<(ListSource & ListSummary) | undefined>(undefined);
  readonly own = signal<ListSource | undefined>(undefined);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly problem = signal("");
  /** Whether the player's own list will be gone after a reload. */
  readonly isTooLargeToKeep = signal(false);
  readonly props: ListProps;
  readonly worker = new Remote<ListApi, Progress>(
    gameWorker(() => new Worker(new URL("./list.worker.ts", import.meta.url), { type: "module" })),
    (progress) => (this.progress.value = progress),
  );
  private readonly lengths: [number, number];
  /** The saved text of `own`, by which a change made elsewhere is known. */
  private savedText?: string;
  private queue = Promise.resolve();

  /** A list is of use if it has a word with a length in this range. */
  constructor(props: ListProps, lengths: [number, number]) {
    this.props = props;
    this.lengths = lengths;
  }

  /** Runs `job` after those before it. What it throws is shown. */
  enqueue(job: () => Promise<void> | void): void {
    this.queue = this.queue
      .then(job)
      .catch((error) => void (this.problem.value = messageOf(error)))
      .finally(() => (this.progress.value = undefined));
  }

  /** Takes up the player's saved list, before any later job and whenever another tab changes it. */
  restoreOwn(): void {
    const store = pageStore();
    const restore = (): void => {
      const saved = store.get(ownLists, this.props.id);
      if (!saved || (saved.text === this.savedText && saved.name === this.own.value?.name)) return;
      this.savedText = saved.text;
      this.own.value = { name: saved.name, file: new Blob([saved.text]) };
      this.isTooLargeToKeep.value = false;
    };
    this.enqueue(async () => {
      await store.load();
      restore();
      store.subscribe((key) => key === keyOf(ownLists, this.props.id) && restore());
    });
  }

  /** Finds a list by the name that the player typed. */
  find(typed: string): ListSource | undefined {
    const stem = (name: string) =>
      name
        .trim()
        .toLowerCase()
        .replace(/\.txt$/, "");
    const sources = [...this.props.lists.map((name) => ({ name })), this.own.value];
    return sources.find((source) => source && stem(source.name) === stem(typed));
  }

  async use(source: ListSource): Promise<ListSummary> {
    const { name, file } = source;
    const from = file ?? link(`/play/words/${encodeURIComponent(name)}`);
    const { text, ...summary } = await this.worker.call("open", name, from, this.lengths);
    this.problem.value = "";
    this.open.value = { name, file, ...summary };
    if (file && file !== this.own.value?.file) {
      this.own.value = source;
      const fits = text.length <= MAX_SAVED_LIST[document.body.dataset.embed ? "embed" : "site"];
      this.isTooLargeToKeep.value = !fits;
      this.savedText = text;
      pageStore().set(ownLists, this.props.id, fits ? { name, text } : undefined);
    }
    return summary;
  }

  /** The list in use, which at first is the game's usual one. */
  async ready(): Promise<ListSource & ListSummary> {
    const source = { name: this.props.list };
    return this.open.value ?? { ...source, ...(await this.use(source)) };
  }
}
