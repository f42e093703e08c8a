import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "../../course/link.ts";
import { writeShareFragment } from "../../storage/share-link.ts";
import type { Shared } from "../../storage/shared.ts";
import { showDialog } from "../ui/show-dialog.ts";
import { CopyDialog } from "./CopyDialog.tsx";

/** About what mail and chat programs can be trusted with. */
const LONG_LINK = 4000;

export async function addressOf(shared: Shared): Promise<string> {
  return `${location.origin}${link("/playground/")}#${await writeShareFragment(shared)}`;
}

export function showShareDialog(shared: Shared): void {
  showDialog((close) => <ShareDialog shared={shared} onClose={close} />);
}

function ShareDialog({ shared, onClose }: { shared: Shared; onClose: () => void }): JSX.Element {
  const [address, setAddress] = useState("");
  const [error, setError] = useState("");
  useEffect(() => {
    addressOf(shared).then(setAddress, ({ message }: Error) => setError(message));
  }, []);

  const step = shared.type === "run" ? shared.step : shared.at?.step;
  const title = step ? `Share step ${step}` : "Share a link";
  return (
    <CopyDialog title={title} what="Link" text={address} error={error} onClose={onClose}>
      The link itself holds the code and its input, as they are now. Nothing is uploaded.
      {address.length > LONG_LINK && " It is long, and some programs will cut it short."}
    </CopyDialog>
  );
}
