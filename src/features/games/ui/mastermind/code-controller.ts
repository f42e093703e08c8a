import { signal } from "@preact/signals";
import { charactersOf } from "../../rules/letters.ts";
import { canCoach, COACH_LIMIT, countCodes, type Advice } from "../../rules/mastermind/coach.ts";
import {
  alphabetOf,
  isInRange,
  randomCode,
  RANGES,
  type CodeGame,
  type ReverseGame,
  type Shape,
  type Turn,
} from "../../rules/mastermind/rules.ts";
import { codeGames, reverseGames } from "../../records.ts";
import { pageStore } from "../../../../ui/page-store.ts";
import { GameController, type GameProps } from "../frame/controller.ts";

export interface Settings extends Shape {
  limit?: number;
}

export interface MastermindProps extends GameProps, Settings {
  /** Opens with the computer guessing. */
  reverse?: boolean;
  /** The computer's first guess at this shape, so that the board shows it before hydration. */
  opening?: Advice;
}

export const SETTING_NAMES = { size: "SIZE", letters: "LETTERS", limit: "Guess limit" };

export function overLimit(shape: Shape): string {
  const codes = countCodes(shape).toLocaleString("en");
  return `These settings make ${codes} codes, and the coach handles up to ${COACH_LIMIT.toLocaleString("en")}.`;
}

export function letterRange(letters: number): string {
  return letters === 1 ? "A" : `A to ${alphabetOf(letters).at(-1)}`;
}

function checkLetters(guess: string, letters: number): string | undefined {
  const stray = charactersOf(guess).find((typed) => !alphabetOf(letters).includes(typed));
  return stray && `${stray} is not in this game. Use ${letterRange(letters)}.`;
}

/** Mastermind both ways round. Each way keeps its own game. */
export class CodeController extends GameController<CodeGame> {
  readonly reverse;
  /** The settings of the next game, as the player has typed them. */
  readonly typed = signal({ size: "", letters: "", limit: "" });
  readonly settingsProblem = signal("");
  private readonly usual: MastermindProps;

  constructor(props: MastermindProps) {
    super("mastermind", codeGames, props);
    this.usual = props;
    const { size, letters, reverse = false } = props;
    const shape = canCoach(props) ? { size, letters } : { size: 4, letters: 6 };
    this.reverse = signal<ReverseGame>({ ...shape, turns: [], shown: reverse });
    this.showSettings();
  }

  /** Those of the game on show. */
  get settings(): Settings {
    if (this.reverse.value.shown) return this.reverse.value;
    const game = this.game.value;
    return game
      ? { size: game.secret.length, letters: game.letters, limit: game.limit }
      : this.usual;
  }

  /** Known without asking the coach, at the start of a reverse game of the page's own shape. */
  get opening(): Advice | undefined {
    const { size, letters, turns } = this.reverse.value;
    const isUsual = size === this.usual.size && letters === this.usual.letters;
    return isUsual && turns.length === 0 ? this.usual.opening : undefined;
  }

  protected limitOf({ limit }: CodeGame): number | undefined {
    return limit;
  }

  start(): () => void {
    const restore = (): void => {
      const saved = pageStore().get(reverseGames, this.usual.id);
      if (saved) this.reverse.value = { ...saved, shown: this.reverse.value.shown };
    };
    this.reverse.value = pageStore().get(reverseGames, this.usual.id) ?? this.reverse.value;
    const unsubscribe = pageStore().subscribe(restore);
    const unwatch = this.watch((game) => {
      this.game.value = game ?? this.deal(this.usual);
      if (this.isLinked) this.reverse.value = { ...this.reverse.value, shown: false };
      this.showSettings();
    });
    return () => {
      unsubscribe();
      unwatch();
    };
  }

  readonly type = (text: string): string => {
    if (this.standing !== "playing") return "";
    // A stray letter stays on its tile: without it, the rest could pass for another guess.
    this.draft.value = text.toUpperCase().replace(/[\s,]/g, "");
    const stray = checkLetters(this.draft.value, this.settings.letters);
    this.message.value = stray ? { text: stray, isProblem: true } : undefined;
    return this.draft.value;
  };

  protected override refusalOf(game: CodeGame, guess: string): string | undefined {
    const stray = checkLetters(guess, game.letters);
    return stray ? `${stray} It did not count.` : super.refusalOf(game, guess);
  }

  readonly submit = (): void => {
    if (this.standing === "playing") this.play(this.takeDraft());
  };

  readonly giveUp = (): void => {
    if (this.standing !== "playing") return;
    this.type("");
    this.update({ gaveUp: true });
  };

  /** Says whether the typed settings will do. */
  readonly newGame = (): boolean => {
    const settings = this.readSettings();
    this.settingsProblem.value = typeof settings === "string" ? settings : "";
    if (typeof settings === "string") {
      this.say("No new game was started: check the settings.", true);
      return false;
    }
    if (this.reverse.value.shown) {
      this.updateReverse({ size: settings.size, letters: settings.letters, turns: [] });
    } else {
      this.draft.value = "";
      this.begin(this.deal(settings));
    }
    return true;
  };

  turnRound(shown: boolean): void {
    this.updateReverse({ shown });
    this.showSettings();
  }

  setTurns(turns: Turn[]): void {
    this.updateReverse({ turns });
  }

  private updateReverse(change: Partial<ReverseGame>): void {
    this.reverse.value = { ...this.reverse.value, ...change };
    pageStore().set(reverseGames, this.usual.id, this.reverse.value);
  }

  private deal(settings: Settings): CodeGame {
    const { letters, limit } = settings;
    return { secret: randomCode(settings), guesses: [], gaveUp: false, letters, limit };
  }

  private showSettings(): void {
    const { size, letters, limit = "" } = this.settings;
    this.typed.value = { size: `${size}`, letters: `${letters}`, limit: `${limit}` };
    this.settingsProblem.value = "";
  }

  /** The typed settings, or what is wrong with them. */
  private readSettings(): Settings | string {
    const settings: Settings = { size: 0, letters: 0 };
    for (const name of ["size", "letters", "limit"] as const) {
      const text = this.typed.value[name].trim();
      if (name === "limit" && text === "") continue;
      if (!/^\d+$/.test(text) || !isInRange(Number(text), name)) {
        return `${SETTING_NAMES[name]} must be a whole number from ${RANGES[name].join(" to ")}.`;
      }
      settings[name] = Number(text);
    }
    const isTooLarge = this.reverse.value.shown && !canCoach(settings);
    return isTooLarge ? `${overLimit(settings)} The computer guesses with its help.` : settings;
  }
}
