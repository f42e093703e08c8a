import type { JSX } from "preact";
import type { RunMenuProps } from "./RunMenu.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { readerIsHere } from "../../ui/reader.ts";
import { useLazy } from "../../ui/use-lazy.ts";
import "../cells.css";

/** Present, Share and Open in playground. Until they have loaded, only their button is drawn. */
export function CellMenu(props: RunMenuProps): JSX.Element {
  const { module } = useLazy(() => import("./RunMenu.tsx"), readerIsHere.value);
  return (
    <span class="cell-menu no-print">
      {module ? (
        <module.RunMenu {...props} />
      ) : (
        <span class="button quiet icon-only">
          <Icon name="more" />
        </span>
      )}
    </span>
  );
}
