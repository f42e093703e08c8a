/** A page of the site that is not a lesson. */
export interface Extra {
  path: string;
  title: string;
  summary: string;
}

const routes = Object.keys(import.meta.glob("../pages/**/*.astro", { query: "?raw" }))
  .map((file) => file.slice("../pages".length).replace(/(\/index)?\.astro$/, "/"))
  .filter((route) => !route.startsWith("/["))
  .map((route) => new RegExp(`^${route.replace(/\[.*?\]/g, "[^/]+")}$`));

/** So that removing a page from src/pages also removes every link to it. */
const exists = ({ path }: Extra) => routes.some((route) => route.test(path));

export const TOOLS: Extra[] = [
  { path: "/lab/", title: "Lab", summary: "Race sorts on one input, your own among them." },
  { path: "/playground/", title: "Playground", summary: "Write anything, and step through it." },
  { path: "/progress/", title: "Progress", summary: "See what you have done, and save a copy." },
].filter(exists);

export const GAMES: Extra[] = [
  { path: "/play/bird/", title: "Bird", summary: "Guess a word of any length, from any list." },
  { path: "/play/modwordle/", title: "modWordle", summary: "Find the four-letter word." },
  { path: "/play/mastermind/", title: "Mastermind", summary: "Break a code, or set one." },
].filter(exists);
