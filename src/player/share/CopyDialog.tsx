import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";

interface Props {
  title: string;
  /** What the text is, such as "Link". */
  what: string;
  /** Empty while it is being made. */
  text: string;
  /** Shown in place of the text. */
  error?: string;
  /** For text that is too long for one line. */
  rows?: number;
  copyAtOnce?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Text to copy, which is left selected where the clipboard is out of reach. */
export function CopyDialog(props: Props): JSX.Element {
  const { what, text, error, rows, onClose } = props;
  const [status, setStatus] = useState("");
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.select();
    if (props.copyAtOnce) void copy();
  }, [text]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied.");
    } catch {
      field.current?.select();
      setStatus(`The ${what.toLowerCase()} is selected: copy it from the box.`);
    }
  }

  const box = {
    ref: field,
    class: "field mono",
    "aria-label": what,
    readOnly: true,
    value: text,
    onFocus: () => field.current?.select(),
  };
  return (
    <Dialog title={props.title} onClose={onClose}>
      {error ? (
        <p class="notice error" role="alert">
          {error}
        </p>
      ) : (
        <>
          <p>{props.children}</p>
          {rows ? (
            <textarea {...box} rows={rows} style="width:100%;padding:0.5rem;resize:none" />
          ) : (
            <input {...box} style="width:100%" />
          )}
        </>
      )}
      <div class="dialog-actions" style="align-items:center">
        <span class="label" role="status">
          {status}
        </span>
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
        {!error && (
          <button type="button" class="button primary" disabled={!text} onClick={copy}>
            <Icon name="copy" /> Copy {what.toLowerCase()}
          </button>
        )}
      </div>
    </Dialog>
  );
}
