import { render, type JSX } from "preact";

/** Opens a dialog from outside any island. */
export function showDialog(draw: (close: () => void) => JSX.Element): void {
  const holder = document.body.appendChild(document.createElement("div"));
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  render(draw(close), holder);
}
