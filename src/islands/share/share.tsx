import { render, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { link } from "../../course/link.ts";
import { writeShareFragment } from "../../storage/share-link.ts";
import type { Shared } from "../../storage/shared.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";

/** About what mail and chat programs can be trusted with. */
const LONG_LINK = 4000;

export async function addressOf(shared: Shared): Promise<string> {
  return `${location.origin}${link("/playground/")}#${await writeShareFragment(shared)}`;
}

export function showShareDialog(shared: Shared): void {
  const holder = document.body.appendChild(document.createElement("div"));
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  render(<ShareDialog shared={shared} onClose={close} />, holder);
}

function ShareDialog({ shared, onClose }: { shared: Shared; onClose: () => void }): JSX.Element {
  const [address, setAddress] = useState("");
  const [error, setError] = useState("");
  const [status, setStatus] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    addressOf(shared).then(setAddress, ({ message }: Error) => setError(message));
  }, []);
  useEffect(() => field.current?.select(), [address]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setStatus("Copied.");
    } catch {
      field.current?.select();
      setStatus("The link is selected: copy it from the box.");
    }
  }

  const step = shared.type === "run" ? shared.step : shared.at?.step;
  return (
    <Dialog title={step ? `Share step ${step}` : "Share a link"} onClose={onClose}>
      {error ? (
        <p class="notice error" role="alert">
          {error}
        </p>
      ) : (
        <>
          <p>
            The link itself holds the code and its input, as they are now. Nothing is uploaded.
            {address.length > LONG_LINK && " It is long, and some programs will cut it short."}
          </p>
          <input
            ref={field}
            class="field mono"
            style="width:100%"
            aria-label="Link"
            readOnly
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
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
          <button type="button" class="button primary" disabled={!address} onClick={copy}>
            <Icon name="copy" /> Copy link
          </button>
        )}
      </div>
    </Dialog>
  );
}
