import { useEffect, useState } from "preact/hooks";

const EVENTS = ["pointermove", "pointerdown", "wheel", "keydown", "focusin"];

/** True from the reader's first move anywhere on the page, well before a hand reaches a control. */
export function useHasInteracted(): boolean {
  const [hasInteracted, setInteracted] = useState(false);
  useEffect(() => {
    if (hasInteracted) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true, capture: true };
    for (const type of EVENTS) addEventListener(type, () => setInteracted(true), options);
    return () => listening.abort();
  }, [hasInteracted]);
  return hasInteracted;
}
