import { h, hydrate, type FunctionComponent } from "preact";

const GAMES = {
  bird: async () => (await import("./bird/Bird.tsx")).Bird,
  modwordle: async () => (await import("./ModWordle.tsx")).ModWordle,
  mastermind: async () => (await import("./mastermind/Mastermind.tsx")).Mastermind,
  primes: async () => (await import("./Primes.tsx")).Primes,
};

export type GameName = keyof typeof GAMES;

/** Brings to life a board that was drawn at build time from the same props. */
export async function mount(root: HTMLElement): Promise<void> {
  const Game = (await GAMES[root.dataset.game as GameName]()) as FunctionComponent;
  hydrate(h(Game, JSON.parse(root.dataset.props ?? "{}")), root);
  root.dataset.awake = "";
}
