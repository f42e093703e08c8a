import { signal } from "@preact/signals";
import { lettersOf, normalise } from "../../rules/letters.ts";
import { ATTEMPTS, WORD_LENGTH } from "../../rules/modwordle.ts";
import type { Blocks, Figures } from "../../rules/words/set-up.ts";
import { checkLength, MAX_TILES, type WordGame } from "../../rules/words/word-game.ts";
import { wordGames } from "../../records.ts";
import { GameController } from "../frame/controller.ts";
import { WordLists, type ListProps, type ListSource } from "./word-lists.ts";

/** A game of Bird or modWordle, from choosing the list to the last guess. */
export class WordController extends GameController<WordGame> {
  readonly wordLists: WordLists;
  /** The word length, as the player has typed it. */
  readonly wanted = signal("");
  readonly lengthProblem = signal("");
  /** Bird's set-up. There is none when the secret came without its list. */
  readonly figures = signal<Figures | undefined>(undefined);
  /** Bird's ledger, once the game has ended and its memory is freed. */
  readonly closedLedger = signal<Blocks | undefined>(undefined);
  private readonly isBird: boolean;
  private readonly usualLength: number;

  constructor(name: "bird" | "modwordle", props: ListProps, length = WORD_LENGTH) {
    super(name, wordGames, props);
    this.isBird = name === "bird";
    this.usualLength = length;
    this.wanted.value = String(length);
    this.wordLists = new WordLists(props, this.isBird ? [1, MAX_TILES] : [length, length]);
  }

  get length(): number {
    return this.game.value ? lettersOf(this.game.value.secret).length : this.usualLength;
  }

  protected limitOf(): number {
    return this.isBird ? Infinity : ATTEMPTS;
  }

  start(): () => void {
    this.wordLists.restoreOwn();
    return this.watch((game) => {
      this.wanted.value = String(this.length);
      this.wordLists.enqueue(async () => {
        if (game) await this.resume(game);
        // Nobody asked for this first game, so it is saved only once it is played.
        else this.game.value = await this.deal(this.usualLength);
      });
    });
  }

  readonly type = (text: string): string => {
    if (this.standing !== "playing") return "";
    this.draft.value = lettersOf(normalise(text))
      .slice(0, 2 * MAX_TILES)
      .join("");
    this.message.value = undefined;
    if (/[^\p{L}\p{M}\p{Sk}\s]/u.test(text)) this.say("Only letters go on the tiles.", true);
    return this.draft.value;
  };

  readonly submit = (): void => {
    const guess = this.takeDraft();
    this.move(() => this.play(guess));
  };

  readonly giveUp = (): void => {
    this.draft.value = "";
    this.move(() => this.update({ gaveUp: true }));
  };

  /** Says whether the length that the player typed will do, as far as can be told at once. */
  readonly newGame = (): boolean => {
    const typed = this.wanted.value;
    const accepts = (lengths: number[]): boolean =>
      !(this.lengthProblem.value = checkLength(typed, lengths) ?? "");
    this.wordLists.enqueue(async () => {
      if (accepts((await this.wordLists.ready()).lengths))
        this.begin(await this.deal(Number(typed)));
      else this.say("No new game was started: check the word length.", true);
    });
    const isAccepted = !this.wordLists.open.value || accepts(this.wordLists.open.value.lengths);
    if (isAccepted) this.clear();
    return isAccepted;
  };

  /**
   * Starts a game on a list, with the nearest length that it has. A game that is under way goes on,
   * and the list waits for the next.
   */
  readonly choose = (source: ListSource): void => {
    this.wordLists.enqueue(async () => {
      const open = this.wordLists.open.value;
      const isInUse = source.name === open?.name && source.file === open.file;
      if (isInUse && this.game.value && this.standing === "playing") {
        return this.say("That list is in use. New game draws another word from it.");
      }
      const { lengths } = await this.wordLists.use(source);
      const distance = (length: number) => Math.abs(length - this.length);
      const playable = lengths.filter((length) => length <= MAX_TILES);
      const length = this.isBird
        ? playable.sort((a, b) => distance(a) - distance(b))[0]
        : WORD_LENGTH;
      this.wanted.value = String(length);
      this.lengthProblem.value = "";
      if (this.standing === "playing" && this.game.value?.guesses.length) {
        return this.say("This game goes on. New game draws a word from that list.");
      }
      this.draft.value = "";
      this.begin(await this.deal(length));
    });
  };

  override async classLink(): Promise<string | undefined> {
    await new Promise<void>((resolve) => this.wordLists.enqueue(resolve));
    return super.classLink();
  }

  /** Lets the player type on while the next secret is being chosen. */
  private clear(): void {
    this.draft.value = "";
    const game = this.game.value;
    if (game) this.game.value = { ...game, guesses: [], gaveUp: false };
  }

  /** A move waits its turn, so one made while the secret is being chosen is not lost. */
  private move(make: () => void): void {
    this.wordLists.enqueue(async () => {
      if (this.standing !== "playing") return;
      // The first game is missing only if its list could not be fetched, so try that again.
      this.game.value ??= await this.deal(this.usualLength);
      make();
      await this.finishIfOver();
    });
  }

  private async finishIfOver(): Promise<void> {
    if (this.standing === "playing") return;
    this.draft.value = "";
    if (this.isBird) this.closedLedger.value = await this.wordLists.worker.call("finishBird");
  }

  private async setUpBird(length: number, given?: string): Promise<string> {
    const { secret, figures } = await this.wordLists.worker.call("setUpBird", length, given);
    this.figures.value = figures.index < 0 ? undefined : figures;
    this.closedLedger.value = undefined;
    return secret;
  }

  private async deal(length: number): Promise<WordGame> {
    const { name, file, alphabet } = await this.wordLists.ready();
    const secret = await (this.isBird
      ? this.setUpBird(length)
      : this.wordLists.worker.call("draw", length));
    return { secret, guesses: [], gaveUp: false, list: name, bundled: !file, alphabet };
  }

  /** A reload loses the worker's memory, so Bird's set-up is run again around the same secret. */
  private async resume({ list, bundled, secret }: WordGame): Promise<void> {
    this.figures.value = undefined;
    const own = this.wordLists.own.value;
    const isHere = bundled ? this.wordLists.props.lists.includes(list) : own?.name === list;
    if (!isHere) return void (await this.wordLists.ready());
    await this.wordLists.use(own && !bundled ? own : { name: list });
    if (this.isBird) await this.setUpBird(lettersOf(secret).length, secret);
    await this.finishIfOver();
  }
}
