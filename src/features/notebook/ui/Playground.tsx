import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NotebookWithFiles } from "../rules/notebook.ts";
import { isShareFragment } from "../../../storage/share-link.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { NotebookView } from "./NotebookView.tsx";
import {
  openFragment,
  OWN_PREFIX,
  savedDesk,
  unsavedDesk,
  usualDesk,
  type Opening,
} from "./opening.ts";
import { SharedRunView } from "./SharedRunView.tsx";
import { Shelf } from "./Shelf.tsx";
import "../../../player/cells.css";
import "./notebook.css";
import "./notebook-cells.css";

function setFragment(fragment: string): void {
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/** `examples` are notebook files. The first greets a reader who has none of their own. */
export function Playground({ examples }: { examples: string[] }): JSX.Element {
  const [opening, setOpening] = useState<Opening>();
  /** While the shelf is open: whether the notebook behind it was a saved one. */
  const [shelf, setShelf] = useState<{ wasSaved: boolean }>();
  const own = opening && "desk" in opening ? opening : undefined;
  const desk = own?.desk;
  const isSaved = desk?.isSaved.value ?? false;
  const opener = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const load = (): void => void openFragment(location.hash, examples).then(setOpening);
    const onHashChange = (): void => {
      if (isShareFragment(location.hash) || location.hash.startsWith(OWN_PREFIX)) load();
    };
    load();
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, []);
  useLayoutEffect(() => {
    if (desk && isSaved) setFragment(OWN_PREFIX + desk.id);
  }, [desk, isSaved]);

  function open(notebook: string | NotebookWithFiles | undefined): void {
    const next = typeof notebook === "object" ? unsavedDesk(notebook) : savedDesk(notebook);
    setFragment("");
    setOpening({ desk: next ?? usualDesk(examples) });
    setShelf(undefined);
    // Another notebook brings its own buttons, so the one that had the focus is about to go.
    setTimeout(() => opener.current?.focus());
  }

  const shelfButton = (
    <button
      ref={opener}
      type="button"
      class="button"
      onClick={() => setShelf({ wasSaved: isSaved })}
    >
      <Icon name="menu" /> Notebooks
    </button>
  );
  return (
    <div class="notebook">
      <div role="alert">{own?.error && <p class="notice error notebook-error">{own.error}</p>}</div>
      {desk && (
        <NotebookView
          key={desk.id}
          desk={desk}
          isFromLink={own?.isFromLink ?? false}
          shelfButton={shelfButton}
        />
      )}
      {opening && "run" in opening && (
        <SharedRunView
          key={opening.run}
          shared={opening.run}
          shelfButton={shelfButton}
          onEdit={open}
        />
      )}
      {shelf && (
        <Shelf
          examples={examples}
          currentId={desk?.id}
          onOpen={(notebook) => (notebook === desk?.id ? setShelf(undefined) : open(notebook))}
          onClose={() => (shelf.wasSaved && !isSaved ? open(undefined) : setShelf(undefined))}
        />
      )}
    </div>
  );
}
