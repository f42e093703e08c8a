import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "../../ui/link.ts";
import { writeShareFragment } from "../../storage/share-link.ts";
import { showDialog } from "../../ui/show-dialog.ts";
import { CopyDialog } from "./CopyDialog.tsx";

/** About what mail and chat programs can be trusted with. */
const LONG_LINK = 4000;

export async function addressOf(shared: object): Promise<string> {
  return `${location.origin}${link("/playground/")}#${await writeShareFragment(shared)}`;
}

/** `step` is the one at which the link opens, if it is not the start. */
export function showShareDialog(shared: object, step?: number): void {
  showDialog((close) => <ShareDialog shared={shared} step={step} onClose={close} />);
}

interface Props {
  shared: object;
  step?: number;
  onClose: () => void;
}

function ShareDialog({ shared, step, onClose }: Props): JSX.Element {
  const [address, setAddress] = useState("");
  const [error, setError] = useState("");
  useEffect(() => {
    addressOf(shared).then(setAddress, ({ message }: Error) => setError(message));
  }, []);

  const title = step ? `Share step ${step}` : "Share a link";
  return (
    <CopyDialog title={title} what="Link" text={address} error={error} onClose={onClose}>
      The link itself holds the code and its input, as they are now. Nothing is uploaded.
      {address.length > LONG_LINK && " It is long, and some programs will cut it short."}
    </CopyDialog>
  );
}
