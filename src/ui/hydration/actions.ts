/** Does again what a reader did. */
export type Action = () => void;

/** Fields whose pasted text the island has dealt with, and which must not be given it again. */
const pastedInto = new WeakSet<Element>();

function click(event: Event, target: Element): Action | undefined {
  const control = target.closest<HTMLElement>("button:not([popovertarget])");
  if (!control) return undefined;
  event.preventDefault();
  return () => control.click();
}

function keydown(event: Event, target: Element): Action | undefined {
  const { key } = event as KeyboardEvent;
  if (key !== "Enter" || !target.matches("input")) return undefined;
  return () => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

function submit(event: Event, target: Element): Action {
  event.preventDefault();
  return () => (target as HTMLFormElement).requestSubmit();
}

function edit({ type }: Event, target: Element): Action {
  const field = target as HTMLInputElement;
  const { value, checked } = field;
  return () => {
    if (pastedInto.has(field)) return;
    // A file field keeps its files, and refuses a value.
    if (field.type !== "file") field.value = value;
    if (field instanceof HTMLInputElement) field.checked = checked;
    field.dispatchEvent(new Event(type, { bubbles: true }));
  };
}

/** An event's own data can be read only while it is being dispatched, so it is copied. */
function paste(event: Event, target: Element): Action {
  const clipboardData = new DataTransfer();
  const text = (event as ClipboardEvent).clipboardData?.getData("text/plain");
  clipboardData.setData("text/plain", text ?? "");
  // Firefox's ClipboardEvent ignores the data that it is constructed with.
  const again = Object.assign(new Event("paste", { cancelable: true }), { clipboardData });
  return () => target.dispatchEvent(again) || pastedInto.add(target);
}

/** Left to itself, the browser would leave the page to show a dropped file. */
function drag(event: Event, target: Element): Action | undefined {
  const dragged = (event as DragEvent).dataTransfer;
  if (!dragged?.types.includes("Files")) return undefined;
  event.preventDefault();
  if (event.type !== "drop") return undefined;
  const dataTransfer = new DataTransfer();
  for (const file of dragged.files) dataTransfer.items.add(file);
  return () => target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}

/** By type of event: holds one back, and gives the means to replay it, if it is an action. */
export const RECORDERS = {
  click,
  keydown,
  submit,
  input: edit,
  change: edit,
  paste,
  dragover: drag,
  drop: drag,
};
