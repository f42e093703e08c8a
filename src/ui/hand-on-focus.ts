/**
 * A `ref` for a control that may vanish while it has the focus, as Stop does. The focus then goes
 * to the nearest element around it that stays, so a screen reader does not start the page again.
 */
export function handOnFocus(control: HTMLElement | null): () => void {
  return () => {
    if (!control || document.activeElement !== control) return;
    const around: HTMLElement[] = [];
    for (let it = control.parentElement; it; it = it.parentElement) around.push(it);
    queueMicrotask(() => {
      const heir = around.find((it) => it.offsetHeight > 0);
      if (!heir || document.activeElement !== document.body) return;
      heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    });
  };
}
