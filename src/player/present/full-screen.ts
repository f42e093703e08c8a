/** Chromium's way to ask for Escape, which otherwise leaves full screen before the page hears it. */
const { keyboard } = navigator as {
  keyboard?: { lock(keys: string[]): Promise<void>; unlock(): void };
};
/** The Fullscreen standard's way. */
const OPTIONS = { navigationUI: "hide", keyboardLock: "browser" } as const;

/** Where this is refused, as on an iPhone or in a frame, Present still fills the window. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.(OPTIONS).catch(() => undefined);
  keyboard?.lock(["Escape"]).catch(() => undefined);
}

export async function exitFullScreen(): Promise<void> {
  keyboard?.unlock();
  if (document.fullscreenElement) await document.exitFullscreen();
}
