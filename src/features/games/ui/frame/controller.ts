import { signal } from "@preact/signals";
import { inLanguage } from "../../../../ui/language.ts";
import { link } from "../../../../ui/link.ts";
import { nameOfToken, readToken, writeToken } from "../../rules/link.ts";
import {
  checkGuess,
  standingOf,
  type Guessing,
  type Standing,
} from "../../rules/words/word-game.ts";
import type { GameKind } from "../../records.ts";
import { keyOf } from "../../../../storage/record.ts";
import { pageStore } from "../../../../ui/page-store.ts";

export interface GameProps {
  /** The name under which the game is saved, the same for ever. */
  id: string;
  /** On its page under /play/, a game starts at once and opens class links. */
  ownPage?: boolean;
}

export interface Message {
  text: string;
  isProblem?: boolean;
}

const FRAGMENT = "#game=";

/** What every guessing game has: the game, kept in step with saved work, and the guess being typed. */
export abstract class GameController<Game extends Guessing> {
  readonly game = signal<Game | undefined>(undefined);
  readonly draft = signal("");
  readonly message = signal<Message | undefined>(undefined);
  private readonly name: string;
  private readonly kind: GameKind<Game>;
  private readonly props: GameProps;
  /** Each link's game is saved apart, so that opening one never replaces another game. */
  private slot: string;

  constructor(name: string, kind: GameKind<Game>, props: GameProps) {
    this.name = name;
    this.kind = kind;
    this.props = props;
    this.slot = props.id;
    if (!props.ownPage) this.say("Click the board, or its keys, to play.");
  }

  /** How many guesses a game allows. */
  protected abstract limitOf(game: Game): number | undefined;

  get standing(): Standing {
    const game = this.game.value;
    return game ? standingOf(game, this.limitOf(game)) : "playing";
  }

  get isLinked(): boolean {
    return this.slot !== this.props.id;
  }

  /** Takes up the linked or saved game, now and whenever the address or another tab changes it. */
  watch(onArrive: (game: Game | undefined) => void): () => void {
    const arrive = (game: Game | undefined): void => {
      this.game.value = game;
      this.draft.value = "";
      onArrive(game);
    };
    const open = (): void => arrive(this.linked() ?? pageStore().get(this.kind, this.slot));
    const onAddress = (): void => {
      if (location.hash.startsWith(FRAGMENT) || this.isLinked) open();
    };
    open();
    if (this.props.ownPage) addEventListener("hashchange", onAddress);
    const unsubscribe = pageStore().subscribe((key) => {
      if (key !== undefined && key !== keyOf(this.kind, this.slot)) return;
      const saved = pageStore().get(this.kind, this.slot);
      const shown = this.kind.read(this.game.value, this.kind.version);
      if (saved && JSON.stringify(saved) !== JSON.stringify(shown)) arrive(saved);
    });
    return () => {
      removeEventListener("hashchange", onAddress);
      unsubscribe();
    };
  }

  /** Starts the game that the player asked for. */
  begin(game: Game): void {
    // Behind a link's game, the player's own is out of sight.
    const own = this.isLinked ? pageStore().get(this.kind, this.props.id) : undefined;
    const isUnderWay = own?.guesses.length && standingOf(own, this.limitOf(own)) === "playing";
    if (isUnderWay && !confirm("A new game replaces the one of your own that is still going."))
      return;
    if (this.props.ownPage && location.hash.startsWith(FRAGMENT)) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    this.slot = this.props.id;
    this.game.value = game;
    this.update();
    this.say("A new game has begun.");
  }

  update(change?: Partial<Guessing>): void {
    if (!this.game.value) return;
    this.game.value = { ...this.game.value, ...change };
    pageStore().set(this.kind, this.slot, this.game.value);
  }

  /** Plays `guess`, or says why not and leaves it to be mended. */
  play(guess: string): void {
    const game = this.game.value;
    if (!game) return;
    const problem = this.refusalOf(game, guess);
    if (problem) {
      this.draft.value ||= guess;
      this.say(problem, true);
    } else {
      this.message.value = undefined;
      this.update({ guesses: [...game.guesses, guess] });
    }
  }

  protected refusalOf(game: Game, guess: string): string | undefined {
    return checkGuess(game.secret, guess);
  }

  /** Empties the draft, and gives what it held. */
  takeDraft(): string {
    const draft = this.draft.value;
    this.draft.value = "";
    return draft;
  }

  say(text: string, isProblem = false): void {
    this.message.value = { text, isProblem };
  }

  /** The address that gives everyone this game's secret. */
  async classLink(): Promise<string | undefined> {
    if (!this.game.value) return undefined;
    // Whoever hands out the link should find the same secret after a reload.
    this.update();
    return inLanguage(link(`/play/${this.name}/`)) + FRAGMENT + this.tokenOf(this.game.value);
  }

  private tokenOf(game: Game): string {
    return writeToken([this.name, ...this.kind.toLink(game)]);
  }

  private linked(): Game | undefined {
    this.slot = this.props.id;
    this.message.value = undefined;
    if (!this.props.ownPage || !location.hash.startsWith(FRAGMENT)) return undefined;
    const [name, ...fields] = readToken(location.hash.slice(FRAGMENT.length)) ?? [];
    const game = name === this.name ? this.kind.read(this.kind.fromLink(fields), 1) : undefined;
    if (!game) {
      this.say("That link is cut off or damaged, so this is not the class’s secret.", true);
      return undefined;
    }
    const token = this.tokenOf(game);
    const savedIn = (slot: string): Game | undefined => {
      const saved = pageStore().get(this.kind, slot);
      return saved && this.tokenOf(saved) === token ? saved : undefined;
    };
    // Version 0.1 saved a linked game in one slot for all links, where it can stay.
    const shared = `${this.props.id}/link`;
    this.slot = savedIn(shared) ? shared : `${shared}/${nameOfToken(token)}`;
    const saved = savedIn(this.slot);
    if (saved) return saved;
    this.say("Everyone with this link has the same secret.");
    return game;
  }
}
