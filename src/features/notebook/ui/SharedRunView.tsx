import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { languageOf } from "../../../machine/request.ts";
import { inLanguage } from "../../../ui/language.ts";
import { link } from "../../../ui/link.ts";
import { notebookFromRun } from "../rules/from-run.ts";
import type { NotebookWithFiles } from "../rules/notebook.ts";
import type { SharedRun } from "../../../storage/shared-run.ts";
import { FileList } from "../../../player/console/FileList.tsx";
import { Prose } from "../../../player/console/Prose.tsx";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { isViewName } from "../../../player/views/registry.ts";

interface Props {
  shared: SharedRun;
  listButton: ComponentChildren;
  onEdit: (contents: NotebookWithFiles) => void;
}

/** A lesson's cell, exactly as whoever sent the link saw it. */
export function SharedRunView({ shared, listButton, onEdit }: Props): JSX.Element {
  const { title, request, step, view, options, page, note } = shared;
  // A view trusts its options, and these are a stranger's.
  const [failure] = useErrorBoundary();
  return (
    <>
      <h2 class="notebook-title">{title}</h2>
      <p class="notebook-state">
        A run that someone shared with you. Your own work is as you left it.{" "}
        {page && <a href={inLanguage(link(page), languageOf(request))}>Go to its lesson</a>}
      </p>
      <div class="notebook-actions notebook-bar no-print">
        {listButton}
        <button
          type="button"
          class="button quiet"
          onClick={() => notebookFromRun(title, request, view).then(onEdit)}
        >
          <Icon name="edit" /> Edit a copy
        </button>
      </div>
      <div class="cell">
        {note && (
          <p class="notice warning notebook-shared-note">
            <Prose text={note} />
          </p>
        )}
        <LazyPlayer
          key={Boolean(failure)}
          shareable
          scrollsIntoView={!note}
          request={request}
          step={step}
          view={view && isViewName(view) ? view : undefined}
          options={failure ? undefined : options}
        />
        <FileList files={request.files} />
      </div>
    </>
  );
}
