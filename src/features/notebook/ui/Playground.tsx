import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NotebookWithFiles } from "../rules/notebook.ts";
import { languageOf, type LanguageName } from "../../../machine/request.ts";
import { isShareFragment } from "../../../storage/share-link.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { LanguageChoice } from "./LanguageChoice.tsx";
import { NotebookView } from "./NotebookView.tsx";
import type { OpenNotebook } from "./open-notebook.ts";
import {
  openAddress,
  OWN_PREFIX,
  openSaved,
  openUnsaved,
  openUsual,
  type Opening,
} from "./opening.ts";
import { SharedRunView } from "./SharedRunView.tsx";
import { NotebookList } from "./NotebookList.tsx";
import { bookLists } from "./word-files.ts";
import "../../../player/cells.css";
import "./notebook.css";
import "./notebook-cells.css";

/** `?language=` asks for a new notebook, so it goes once another is open or this one is saved. */
function setAddress(fragment: string, language?: LanguageName): void {
  const address = new URL(location.href);
  address.hash = fragment;
  if (language) address.searchParams.set("language", language);
  else address.searchParams.delete("language");
  history.replaceState(null, "", address);
}

function askedLanguage(hasCpp: boolean): LanguageName | undefined {
  const asked = new URLSearchParams(location.search).get("language")?.toLowerCase();
  return asked === "typescript" || (asked === "cpp" && hasCpp) ? asked : undefined;
}

interface Props {
  /** Notebook files. The first in TypeScript greets a reader who has none of their own. */
  examples: string[];
  hasCpp: boolean;
  wordLists: string[];
}

export function Playground({ examples, hasCpp, wordLists }: Props): JSX.Element {
  const [opening, setOpening] = useState<Opening>();
  /** While the list is open: whether the notebook behind it was a saved one. */
  const [list, setList] = useState<{ wasSaved: boolean }>();
  const own = opening && "opened" in opening ? opening : undefined;
  const opened = own?.opened;
  const isSaved = opened?.isSaved.value ?? false;
  const language =
    opening && "run" in opening
      ? languageOf(opening.run.request)
      : (opened?.notebook.value.language ?? "typescript");
  const opener = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    bookLists.value = wordLists;
    const load = (): void =>
      void openAddress(location.hash, askedLanguage(hasCpp), examples).then(setOpening);
    const onHashChange = (): void => {
      if (isShareFragment(location.hash) || location.hash.startsWith(OWN_PREFIX)) load();
    };
    load();
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, []);
  useLayoutEffect(() => {
    if (opened && isSaved) setAddress(OWN_PREFIX + opened.id);
  }, [opened, isSaved]);

  function show(next: OpenNotebook): void {
    setAddress("", next.notebook.value.language);
    setOpening({ opened: next });
  }

  function open(notebook: string | NotebookWithFiles | undefined): void {
    const next = typeof notebook === "object" ? openUnsaved(notebook) : openSaved(notebook);
    show(next ?? openUsual(examples, language));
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
      {opening && hasCpp && (
        <LanguageChoice language={language} onChoose={(name) => show(openUsual(examples, name))} />
      )}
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
          hasCpp={hasCpp}
          language={hasCpp ? language : "typescript"}
          currentId={opened?.id}
          onOpen={(notebook) => (notebook === opened?.id ? setList(undefined) : open(notebook))}
          onClose={() => (list.wasSaved && !isSaved ? open(undefined) : setList(undefined))}
        />
      )}
    </div>
  );
}
