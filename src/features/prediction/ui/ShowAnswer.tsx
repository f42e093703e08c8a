import type { JSX } from "preact";

/** For a lecturer, whose clicker presses it. */
export function ShowAnswer({ onShow }: { onShow: () => void }): JSX.Element {
  return (
    <button type="button" class="button quiet" data-reveal="forward" onClick={onShow}>
      Show the answer
    </button>
  );
}
