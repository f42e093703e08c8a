import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../../../ui/FileButton.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import type { ListSource, WordLists } from "./word-lists.ts";

interface Props {
  wordLists: WordLists;
  onChoose(source: ListSource): void;
}

function Paste({ onChoose }: Pick<Props, "onChoose">): JSX.Element {
  const [text, setText] = useState("");
  return (
    <form
      class="game-paste"
      onSubmit={(event) => {
        event.preventDefault();
        onChoose({ name: "Pasted words", file: new Blob([text]) });
      }}
    >
      <textarea
        class="field mono"
        rows={4}
        aria-label="Your words"
        placeholder="One a line, or with commas between"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button class="button">Use these words</button>
    </form>
  );
}

export function ListPicker({ wordLists, onChoose }: Props): JSX.Element {
  const [isPasting, setPasting] = useState(false);
  const open = wordLists.open.value;
  const own = wordLists.own.value;
  const progress = wordLists.progress.value;
  const sources: ListSource[] = [
    ...wordLists.props.lists.map((name) => ({ name })),
    ...(own ? [own] : []),
  ];
  const inUse = ({ name, file }: ListSource): boolean =>
    name === (open?.name ?? wordLists.props.list) && file === open?.file;
  const labelOf = ({ name, file }: ListSource): string => {
    const isTaken =
      file && wordLists.props.lists.some((it) => it.toLowerCase() === name.toLowerCase());
    return isTaken ? `${name} (yours)` : name;
  };

  function openByName(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    const source = wordLists.find(name);
    if (source) onChoose(source);
    else if (name === "") wordLists.problem.value = "Type the name of a list first.";
    else
      wordLists.problem.value = `Unable to open ${name} file. Pick a list above, or open your own.`;
  }

  return (
    <div class="game-panel" role="group" aria-label="Word list">
      <p class="eyebrow">Word list</p>
      <div class="game-controls">
        {sources.map((source, i) => (
          <button
            type="button"
            key={i}
            class="button game-list"
            aria-pressed={inUse(source)}
            onClick={() => onChoose(source)}
          >
            {labelOf(source)}
          </button>
        ))}
      </div>
      <form class="game-controls" onSubmit={openByName}>
        <input
          class="field game-grow"
          name="name"
          aria-label="Name of a list"
          placeholder="Or name a list"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
        />
        <button class="button">Open</button>
      </form>
      <div class="game-controls">
        <FileButton onFiles={([file]) => onChoose({ name: file.name, file })}>
          <Icon name="upload" />
          Open your own
        </FileButton>
        <button
          type="button"
          class="button"
          aria-expanded={isPasting}
          onClick={() => setPasting(!isPasting)}
        >
          Paste words
        </button>
      </div>
      {isPasting && <Paste onChoose={onChoose} />}
      <div class="game-small game-report">
        {progress && (
          <label>
            {progress.label}
            {progress.share === undefined ? (
              <progress key="sort" />
            ) : (
              <progress value={progress.share} />
            )}
          </label>
        )}
        <p aria-live="polite" class={progress && "visually-hidden"}>
          {open && `${labelOf(open)}: ${open.report} `}
          {!open?.file && "You can drop a file here, too."}
          {open?.file &&
            wordLists.isTooLargeToKeep.value &&
            "It is too large to keep after a reload."}
        </p>
      </div>
      <div role="alert" class="game-alert">
        {wordLists.problem.value && <p class="notice error">{wordLists.problem.value}</p>}
      </div>
    </div>
  );
}
