import { signal } from "@preact/signals";

const SIGNS = ["pointermove", "pointerdown", "wheel", "keydown", "focusin", "click", "input"];

/**
 * Turns true at the first sign of a reader anywhere on the page. What only a change of step needs is
 * fetched then: never as part of the page's load, yet well before a hand reaches the controls.
 */
export const readerIsHere = signal(false);

if (typeof addEventListener === "function") {
  const options = { once: true, passive: true, capture: true };
  for (const sign of SIGNS) addEventListener(sign, () => (readerIsHere.value = true), options);
}
