import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SourceFile } from "../rules/notebook.ts";
import { isProgram, nameFault, withAdded } from "../rules/sources.ts";
import type { MenuItem } from "../../../player/Menu.tsx";
import { download } from "../../../ui/download.ts";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { NameDialog } from "./NameDialog.tsx";
import { readSourceFiles } from "./read-file.ts";

interface Props {
  sources: SourceFile[];
  shown: SourceFile;
  /** Given the program's new files, and the name of the one to show. */
  onChange: (sources: SourceFile[], show: string) => void;
}

interface FileActions {
  add: () => void;
  rename: () => void;
  menu: MenuItem[];
  dialog: ComponentChildren;
  /** Offers to bring back what was last deleted or replaced. */
  notice: ComponentChildren;
}

/** Adding, renaming, downloading and deleting the files of a C++ cell. */
export function useFileActions({ sources, shown, onChange }: Props): FileActions {
  const [asking, setAsking] = useState<"add" | "rename">();
  const [lost, setLost] = useState<{ what: string; files: SourceFile[]; after: SourceFile[] }>();
  const others = sources.filter((source) => source !== shown);
  const add = (): void => setAsking("add");
  const rename = (): void => setAsking("rename");

  function remove(): void {
    setLost({ what: `Deleted ${shown.name}.`, files: [shown], after: others });
    onChange(others, others[0].name);
  }

  function takeName(name: string): void {
    if (asking === "add") return onChange([...sources, { name, text: "" }], name);
    onChange(
      sources.map((source) => (source === shown ? { ...shown, name } : source)),
      name,
    );
  }

  async function takeFiles(chosen: File[]): Promise<void> {
    const added = await readSourceFiles(chosen);
    let next = sources;
    for (const file of added) {
      const fault = nameFault(next, file.name, file.name);
      if (fault) throw new Error(`Cannot add ${file.name}. ${fault}`);
      next = withAdded(next, [file]);
    }
    const files = sources.filter((source) => !next.includes(source));
    const what = `Replaced ${files.map(({ name }) => name).join(", ")}.`;
    if (files.length > 0) setLost({ what, files, after: next });
    onChange(next, added[0].name);
  }

  // Undo is offered only while it would undo nothing else.
  const textOf = (list: SourceFile[], file: string) => list.find(({ name }) => name === file)?.text;
  const isUntouched = lost?.files.every(
    ({ name }) => textOf(sources, name) === textOf(lost.after, name),
  );
  const undone = lost && isUntouched && withAdded(sources, lost.files);
  return {
    add,
    rename,
    menu: [
      { label: `Rename ${shown.name}`, onSelect: rename },
      { label: `Download ${shown.name}`, onSelect: () => download(shown.name, shown.text) },
      ...(isProgram(others) ? [{ label: `Delete ${shown.name}`, onSelect: remove }] : []),
      "divider",
    ],
    dialog: asking && (
      <NameDialog
        old={asking === "rename" ? shown.name : undefined}
        sources={sources}
        onName={takeName}
        onFiles={takeFiles}
        onClose={() => setAsking(undefined)}
      />
    ),
    notice: (
      <div role="status">
        {lost && undone && isProgram(undone) && (
          <p class="notice notebook-offer">
            {lost.what}
            <button
              type="button"
              class="button"
              ref={handOnFocus}
              onClick={() => {
                onChange(undone, lost.files[0].name);
                setLost(undefined);
              }}
            >
              Undo
            </button>
          </p>
        )}
      </div>
    ),
  };
}
