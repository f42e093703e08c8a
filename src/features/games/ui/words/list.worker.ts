// Holds one game's word list, so that reading and sorting half a million words never stall the page.
import { lengthOf } from "../../programs/choose-word.ts";
import { readWords } from "../../rules/words/read-words.ts";
import { setUpBird, type BirdSetUp } from "../../rules/words/set-up.ts";
import { summarise } from "../../rules/words/summary.ts";
import { checkFileSize, decodeText } from "../../../../library/decode-text.ts";
import { messageOf } from "../../../../machine/remote.ts";
import { postToPage, servePage } from "../../../../machine/web-worker.ts";
import type { Progress } from "../frame/worker.ts";

let words: string[] = [];
let bird: BirdSetUp | undefined;

const reportProgress = (report: Progress): void => postToPage({ report });

async function bytesOf(source: string | Blob): Promise<Uint8Array> {
  if (typeof source !== "string") {
    checkFileSize(source.size);
    const bytes = await source.arrayBuffer().catch(() => undefined);
    if (!bytes) throw new Error("it is a folder, or it has been moved or changed");
    return new Uint8Array(bytes);
  }
  const response = await fetch(source).catch(() => undefined);
  if (!response?.ok) throw new Error("it could not be fetched. Check your connection");
  return new Uint8Array(await response.arrayBuffer());
}

const api = {
  /**
   * Reads a list from an address or a file. It must hold a word of `shortest` to `longest` letters.
   * If it is refused, the list in use stays as it was.
   */
  async open(name: string, source: string | Blob, [shortest, longest]: [number, number]) {
    const label = `Reading ${name}…`;
    reportProgress({ label, share: 0 });
    try {
      const text = decodeText(await bytesOf(source));
      const file = readWords(text, (share) => reportProgress({ label, share }));
      const summary = summarise(file);
      if (!summary.lengths.some((length) => length >= shortest && length <= longest)) {
        const size = shortest === longest ? "four-letter word" : `word of up to ${longest} letters`;
        throw new Error(`it has no ${size}`);
      }
      words = file.words;
      return { ...summary, text: words.join("\n") };
    } catch (error) {
      throw new Error(`Cannot use ${name}: ${messageOf(error)}.`, { cause: error });
    }
  },

  /** Any one word, or any one of this length. */
  draw(length?: number) {
    const fitting = length ? words.filter((word) => lengthOf(word) === length) : words;
    return fitting[Math.floor(Math.random() * fitting.length)];
  },

  setUpBird(length: number, secret?: string) {
    api.finishBird();
    reportProgress({ label: "Sorting and searching…" });
    bird = setUpBird(words, length, secret);
    return { secret: bird.secret, figures: bird.figures };
  },

  finishBird() {
    const blocks = bird?.finish();
    bird = undefined;
    return blocks;
  },
};

export type ListApi = typeof api;

servePage(api);
