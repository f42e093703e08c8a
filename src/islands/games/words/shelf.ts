import { signal } from "@preact/signals";
import { link } from "../../../course/link.ts";
import type { ListSummary } from "../../../games/words/summary.ts";
import { ownLists } from "../../../storage/games.ts";
import { pageStore } from "../../ui/page-store.ts";
import { messageOf, Remote, type Progress } from "../frame/remote.ts";
import type { GameProps } from "../frame/table.ts";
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

/** The word lists that one game can reach, and the one in use. The words stay in a worker. */
export class Shelf {
  readonly open = signal<(ListSource & ListSummary) | undefined>(undefined);
  readonly own = signal<ListSource | undefined>(undefined);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly problem = signal("");
  /** Whether the player's own list will be gone after a reload. */
  readonly isTooLargeToKeep = signal(false);
  readonly props: ListProps;
  readonly worker = new Remote<ListApi>(
    () => new Worker(new URL("./list.worker.ts", import.meta.url), { type: "module" }),
    (progress) => (this.progress.value = progress),
  );
  private readonly lengths: [number, number];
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

  restoreOwn(): void {
    const saved = pageStore().get(ownLists, this.props.id);
    if (saved) this.own.value ??= { name: saved.name, file: new Blob([saved.text]) };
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
      this.isTooLargeToKeep.value = text === undefined;
      pageStore().set(ownLists, this.props.id, text === undefined ? undefined : { name, text });
    }
    return summary;
  }

  /** The list in use, which at first is the game's usual one. */
  async ready(): Promise<ListSource & ListSummary> {
    const source = { name: this.props.list };
    return this.open.value ?? { ...source, ...(await this.use(source)) };
  }
}
