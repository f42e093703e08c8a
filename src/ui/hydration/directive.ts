/**
 * `client:replay`. An island is on the page before its script is. What a reader does to it meanwhile
 * is recorded, and replayed in order once it has hydrated.
 *
 * Astro bundles this file apart and inlines it ahead of the page's first island, so it shares no
 * module's state with the islands, and is listening before any of them can be seen.
 */
import type { ClientDirective } from "astro";
import { isInOtherLanguage, onLanguageChange } from "../language.ts";
import { RECORDERS, type Action } from "./actions.ts";
import { SAVED_WORK_EVENT, type HydrationOptions } from "./options.ts";

interface Waiting {
  actions: { target: Element; replay: Action }[];
  /** Resolved when the island is to hydrate, whatever it was waiting for. */
  wanted: PromiseWithResolvers<void>;
  hasSavedWork?: boolean;
}

const waiting = new WeakMap<Element, Waiting>();

function stateOf(island: Element): Waiting {
  const state = waiting.get(island) ?? { actions: [], wanted: Promise.withResolvers() };
  waiting.set(island, state);
  return state;
}

/** On the window, since an embed's islands are in use before Astro is allowed to start them. */
function listen(
  type: string,
  listener: (state: Waiting, event: Event, target: Element) => void,
): void {
  addEventListener(type, (event) => {
    const { target } = event;
    if (!(target instanceof Element) || event.defaultPrevented) return;
    const island = target.closest("astro-island[client=replay][ssr]");
    if (!island) return;
    listener(stateOf(island), event, target);
    stateOf(island).wanted.resolve();
  });
}

function startRecording(): void {
  for (const type of ["pointerover", "focusin", "dragenter"]) listen(type, () => {});
  for (const [type, record] of Object.entries(RECORDERS)) {
    listen(type, ({ actions }, event, target) => {
      const replay = record(event, target);
      if (replay) actions.push({ target, replay });
    });
  }
  listen(SAVED_WORK_EVENT, (state) => (state.hasSavedWork = true));
}

function onVisible(island: Element, callback: () => void): void {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    callback();
  });
  // The island itself has no box.
  for (const child of island.children) observer.observe(child);
}

function nextSwitch(): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const stop = onLanguageChange(() => resolve());
  return promise.finally(stop);
}

function tellFailure(island: Element): void {
  const notice = document.createElement("p");
  notice.className = "notice error";
  notice.role = "alert";
  notice.textContent = "This part of the page did not load. Check your connection, then reload.";
  island.before(notice);
}

const replayDirective: ClientDirective = async (load, { value }, island) => {
  const { when, inertIfSaved }: HydrationOptions = typeof value === "object" ? value : {};
  const state = stateOf(island);
  island.addEventListener("astro:hydration-error", () => tellFailure(island), { once: true });
  if (when === "visible") onVisible(island, state.wanted.resolve);
  if (when) await state.wanted.promise;
  while (isInOtherLanguage(island)) await nextSwitch();

  island.inert = Boolean(inertIfSaved && state.hasSavedWork);
  const hydrate = await load();
  island.inert = false;
  await hydrate();
  if (island.hasAttribute("ssr")) return;

  for (const { target, replay } of state.actions.splice(0)) {
    // Preact draws in a microtask: first the saved work, then each action's result. To wait any
    // longer would let the reader's next key in ahead of those that are held.
    await Promise.resolve();
    if (target.isConnected) replay();
  }
};

// Astro may write this script into a page several times, and only one copy may record.
const installed = (self as { Astro?: { replay?: ClientDirective } }).Astro?.replay;
if (!installed) startRecording();

export default installed ?? replayDirective;
