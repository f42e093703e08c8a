import { ledger } from "../../../../library/host.ts";
import { choose, load, tally } from "../../programs/choose-word.ts";

/** Lists longer than this are stepped as a sample, so that the picture stays readable. */
export const SAMPLE_SIZE = 7;
/** A sample of words this short fits one row of the picture. */
const SHORT_WORD = 6;

export interface Blocks {
  allocated: number;
  freed: number;
}

/** What really happened when a game of Bird was set up. */
export interface Figures {
  words: number;
  resizes: number;
  capacity: number;
  comparisons: number;
  probes: number;
  /** The words of the right length are `matches` in a row, from index `first`. */
  first: number;
  matches: number;
  /** The secret's index, or -1 if it was given and the list lacks it. */
  index: number;
  blocks: Blocks;
  /** In file order: the whole list, or a few words from it with some of the right length. */
  sample: string[];
}

export interface BirdSetUp {
  secret: string;
  figures: Figures;
  /** Frees what the set-up allocated, and gives the ledger's account of this game. */
  finish(): Blocks;
}

function spread(words: string[], count: number): string[] {
  const size = Math.min(count, words.length);
  return Array.from(
    { length: size },
    (_, i) => words[Math.floor(((i + 0.5) * words.length) / size)],
  );
}

/** It depends on the list and the length alone, so it says nothing about the secret. */
function sampleOf(list: string[], matches: string[]): string[] {
  if (list.length <= SAMPLE_SIZE) return list;
  const chosen = new Set(spread(matches, 3));
  const { length } = matches[0] ?? "";
  const short = list.filter((word) => word.length <= SHORT_WORD && word.length !== length);
  for (const word of [...spread(short, SAMPLE_SIZE - chosen.size), ...spread(list, SAMPLE_SIZE)]) {
    if (chosen.size < SAMPLE_SIZE) chosen.add(word);
  }
  return list.filter((word) => chosen.has(word));
}

/** Runs Bird's set-up. A `secret` from a link or a saved game takes the place of the random pick. */
export function setUpBird(list: string[], length: number, secret?: string): BirdSetUp {
  const blocks: Blocks = { allocated: 0, freed: 0 };
  const onLedger = <T>(work: () => T): T => {
    const before = { ...ledger };
    const result = work();
    blocks.allocated += ledger.allocated - before.allocated;
    blocks.freed += ledger.freed - before.freed;
    return result;
  };

  tally.comparisons = tally.probes = 0;
  const words = onLedger(() => load(list));
  const game = onLedger(() => choose(words, "_".repeat(length)));
  const word = secret ?? game.secret;
  const offset = game.matches.indexOf(word);
  return {
    secret: word,
    figures: {
      words: words.size,
      // Every block but the first was allocated by a resize.
      resizes: blocks.allocated - 1,
      capacity: words.capacity,
      ...tally,
      first: game.first,
      matches: game.matches.length,
      index: offset < 0 ? -1 : game.first + offset,
      blocks: { ...blocks },
      sample: sampleOf(list, game.matches),
    },
    finish() {
      onLedger(() => words.dispose());
      return blocks;
    },
  };
}
