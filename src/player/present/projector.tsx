import { render, type ComponentChildren } from "preact";
import { fitType } from "./fit-type.ts";
import { enterFullScreen, exitFullScreen } from "./full-screen.ts";
import { handleEscape, isEscapeTaken, moveOf, type Move } from "./keys.ts";
import { playbackIn } from "./playbacks.ts";
import { presentedCells } from "./presented-cells.ts";
import { isInLesson } from "./lesson-start.ts";
import "./present.css";
import "./presented-player.css";

/** What is being presented: one cell, or a lesson. */
export interface Presentation {
  move(move: Move): Promise<void>;
  /** Puts the reader back in the page, once that is laid out as it was. */
  end(): void;
  /** Whether to go on in a window when full screen ends, as it does when another window opens. */
  needsWindow?(): boolean;
}

function everythingBut(element: HTMLElement): HTMLElement[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  const siblings = [...parent.children].filter(
    (child): child is HTMLElement =>
      child instanceof HTMLElement && child !== element && !child.inert,
  );
  return [...siblings, ...everythingBut(parent)];
}

/** Fills the screen with one element of the page at a time, in large type, until Escape. */
export class Projector {
  static current?: Projector;
  presentation?: Presentation;
  private readonly ended = new AbortController();
  readonly signal = this.ended.signal;
  private readonly bar = document.createElement("nav");
  private shown?: { element: HTMLElement; hidden: AbortController; refit: () => void };
  private moves = Promise.resolve();

  static open(): Projector {
    return (Projector.current ??= new Projector());
  }

  private constructor() {
    const { signal } = this;
    Object.assign(this.bar, { className: "present-bar", ariaLabel: "Present" });
    document.body.append(this.bar);
    document.documentElement.classList.add("is-presenting");
    enterFullScreen();
    const onFullScreen = (): void => {
      // A browser that keeps Escape for itself tells us of it only in this way.
      if (!document.fullscreenElement && !isEscapeTaken() && !this.presentation?.needsWindow?.())
        this.close();
    };
    document.addEventListener("fullscreenchange", onFullScreen, { signal });
    this.takeKeysFrom(window);
    handleEscape(() => this.close(), signal);
    const removal = new MutationObserver(() => this.shown?.element.isConnected || this.close());
    removal.observe(document.body, { childList: true, subtree: true });
    signal.addEventListener("abort", () => removal.disconnect());
  }

  takeKeysFrom(source: Window): void {
    const onKey = (event: KeyboardEvent): void => {
      const move = moveOf(event);
      if (!move) return;
      event.preventDefault();
      event.stopPropagation();
      this.move(move);
    };
    source.addEventListener("keydown", onKey, { signal: this.signal, capture: true });
  }

  /** In turn, as a move may have to wait for a cell to load. */
  move(move: Move): void {
    const make = () => (this.signal.aborted ? undefined : this.presentation?.move(move));
    this.moves = this.moves.then(make).catch(reportError);
  }

  show(element: HTMLElement): void {
    this.hide();
    const hidden = new AbortController();
    const others = everythingBut(element).filter((other) => other !== this.bar);
    for (const other of others) other.inert = true;
    hidden.signal.addEventListener("abort", () => others.forEach((other) => (other.inert = false)));
    element.classList.add("presented");
    const { cell } = element.dataset;
    if (cell && isInLesson(element)) presentedCells.value = [...presentedCells.value, cell];
    this.shown = { element, hidden, refit: fitType(element, hidden.signal) };
    if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
    this.focus();
  }

  focus(): void {
    const { element } = this.shown ?? {};
    (element?.querySelector<HTMLElement>(".game-input") ?? element)?.focus({ preventScroll: true });
  }

  /** Lets the type grow again, now that the screen shows something else. */
  refit(): void {
    this.shown?.refit();
  }

  /** Draws the bar along the top, with the presentation's own controls first. */
  setControls(controls: ComponentChildren): void {
    const fillScreen = (): void => {
      enterFullScreen();
      this.focus();
    };
    render(
      <>
        {controls}
        {document.fullscreenEnabled && (
          <button type="button" class="button quiet present-full-screen" onClick={fillScreen}>
            Full screen
          </button>
        )}
        <button type="button" class="button quiet present-exit" onClick={() => this.close()}>
          Stop presenting
        </button>
      </>,
      this.bar,
    );
  }

  close(): void {
    Projector.current = undefined;
    this.hide();
    this.ended.abort();
    this.bar.remove();
    presentedCells.value = [];
    document.documentElement.classList.remove("is-presenting");
    void exitFullScreen().then(() => this.presentation?.end());
  }

  private hide(): void {
    if (!this.shown) return;
    const { element, hidden } = this.shown;
    element.querySelector<HTMLElement>(":popover-open")?.hidePopover();
    playbackIn(element)?.pause();
    element.classList.remove("presented");
    hidden.abort();
  }
}
