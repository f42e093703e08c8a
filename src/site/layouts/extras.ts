import type { Settings } from "../../course/settings.ts";

/** A page of the site that is not a lesson. */
export interface Extra {
  path: string;
  title: string;
  summary: string;
  /** False for one that the header has no room for. */
  isInHeader?: boolean;
}

const LAB = {
  path: "/lab/",
  title: "Lab",
  summary: "Race sorts on one input, your own among them.",
};

const TOOLS: Extra[] = [
  { path: "/playground/", title: "Playground", summary: "Write anything, and step through it." },
  { path: "/review/", title: "Review", summary: "Take a quiz, and try again what you missed." },
  { path: "/glossary/", title: "Glossary", summary: "Look up a term.", isInHeader: false },
  { path: "/progress/", title: "Progress", summary: "See what you have done, and save a copy." },
];

const GAMES: Extra[] = [
  { path: "/play/bird/", title: "Bird", summary: "Guess a word of any length, from any list." },
  { path: "/play/modwordle/", title: "modWordle", summary: "Find the four-letter word." },
  { path: "/play/mastermind/", title: "Mastermind", summary: "Break a code, or set one." },
];

/** Those that the menus and the home page offer. */
export function extrasOf({ menu }: Settings): { tools: Extra[]; games: Extra[] } {
  return { tools: menu.lab ? [LAB, ...TOOLS] : TOOLS, games: menu.games ? GAMES : [] };
}
