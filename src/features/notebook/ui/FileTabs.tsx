import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";

interface Props {
  names: string[];
  shown: string;
  /** Those in which the latest run found a problem. */
  faulty: string[];
  onShow: (name: string) => void;
  onAdd: () => void;
  /** Of the one that is shown. */
  onRename: () => void;
}

export function FileTabs({ names, shown, faulty, onShow, onAdd, onRename }: Props): JSX.Element {
  return (
    <div class="tabs notebook-tabs" role="group" aria-label="Files of the program">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          class="tab"
          aria-pressed={name === shown}
          onClick={() => onShow(name)}
          onDblClick={onRename}
        >
          {name}
          {names.length > 1 && faulty.includes(name) && (
            <span class="notebook-faulty" role="img" aria-label="has a problem">
              <Icon name="warning" />
            </span>
          )}
        </button>
      ))}
      <button
        type="button"
        class="tab no-print"
        aria-label="Add a file"
        title="Add a file"
        onClick={onAdd}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}
