import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NotebookWithFiles } from "../rules/notebook.ts";
import { isShareFragment } from "../../../storage/share-link.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { NotebookView } from "./NotebookView.tsx";
import {
  openFragment,
  OWN_PREFIX,
  openSaved,
  openUnsaved,
  openUsual,
  type Opening,
} from "./opening.ts";
import { SharedRunView } from "./SharedRunView.tsx";
import { NotebookList } from "./NotebookList.tsx";
import "../../../player/cells.css";
import "./notebook.css";
import "./notebook-cells.css";

function setFragment(fragment: string): void {
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/** `examples` are notebook files. The first greets a reader who has none of their own. */
export function Playground({ examples }: { examples: string[] }): JSX.Element {
  const [opening, setOpening] = useState<Opening>();
  /** While the list is open: whether the notebook behind it was a saved one. */
  const [list, setList] = useState<{ wasSaved: boolean }>();
  const own = opening && "opened" in opening ? opening : undefined;
  const opened = own?.opened;
  const isSaved = opened?.isSaved.value ?? false;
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
    if (opened && isSaved) setFragment(OWN_PREFIX + opened.id);
  }, [opened, isSaved]);

  function open(notebook: string | NotebookWithFiles | undefined): void {
    const next = typeof notebook === "object" ? openUnsaved(notebook) : openSaved(notebook);
    setFragment("");
    setOpening({ opened: next ?? openUsual(examples) });
    setList(undefined);
    // Another notebook brings its own buttons, so the one that had the focus is about to go.
    setTimeout(() => opener.current?.focus());
  }

  const listButton = (
    <button
      ref={opener}
      type="button"
      class="button"
      onClick={() => setList({ wasSaved: isSaved })}
    >
      <Icon name="menu" /> Notebooks
    </button>
  );
  return (
    <div class="notebook">
      <div role="alert">{own?.error && <p class="notice error notebook-error">{own.error}</p>}</div>
      {opened && (
        <NotebookView
          key={opened.id}
          opened={opened}
          isFromLink={own?.isFromLink ?? false}
          listButton={listButton}
        />
      )}
      {opening && "run" in opening && (
        <SharedRunView
          key={opening.run}
          shared={opening.run}
          listButton={listButton}
          onEdit={open}
        />
      )}
      {list && (
        <NotebookList
          examples={examples}
          currentId={opened?.id}
          onOpen={(notebook) => (notebook === opened?.id ? setList(undefined) : open(notebook))}
          onClose={() => (list.wasSaved && !isSaved ? open(undefined) : setList(undefined))}
        />
      )}
    </div>
  );
}
