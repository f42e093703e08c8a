import { AuthoringError } from "./authoring-error.ts";
import { contentNames, settingsPath, shownPath } from "./paths.ts";
import { loadSettings, type Settings } from "./settings.ts";

const USUAL_LIST = { bird: "Common.txt", modwordle: "Words.txt", primes: "Names.txt" };

export type WordGame = keyof typeof USUAL_LIST;

function listFiles(): string[] {
  return contentNames("words").filter((name) => name.endsWith(".txt"));
}

export function requireList(name: string, where: string): void {
  const names = listFiles();
  if (names.includes(name)) return;
  const fix = `Name one of ${names.join(", ")}, or add the file to content/words/.`;
  throw new AuthoringError(where, `There is no word list "${name}".`, fix);
}

/** The lists that the edition publishes: those that it names, or else all in content/words/. */
export function wordListNames({ words }: Settings = loadSettings()): string[] {
  const chosen = [words.bird, words.modwordle, words.primes].filter((name) => name !== undefined);
  const names = [...new Set([...(words.lists ?? listFiles()), ...chosen])];
  for (const name of names) requireList(name, shownPath(settingsPath()));
  return names;
}

/** Those in content/words/ that the edition does not publish. */
export function leftOutLists(settings: Settings): string[] {
  const published = wordListNames(settings);
  return listFiles().filter((name) => !published.includes(name));
}

/**
 * The list on which a game starts, and what chose it. A lesson's choice (`asked`, at `where`) gives
 * way to the settings if the edition leaves that list out.
 */
export function startingList(
  settings: Settings,
  game: WordGame,
  asked: string | undefined,
  where: string,
): { list: string; chosenBy: string } {
  if (asked !== undefined) requireList(asked, where);
  const names = wordListNames(settings);
  if (asked !== undefined && names.includes(asked)) return { list: asked, chosenBy: where };
  const usual = names.includes(USUAL_LIST[game]) ? USUAL_LIST[game] : names[0];
  return { list: settings.words[game] ?? usual, chosenBy: shownPath(settingsPath()) };
}
