import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CellButtons } from "../../../../player/share/CellButtons.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { focusGuess } from "./focus.ts";

interface Props {
  id: string;
  title: string;
  rules: ComponentChildren;
  secret?: string;
  isOver: boolean;
  /** Says whether the settings would do. */
  onNewGame(): boolean;
  /** Left out where the player holds the secret, as is `classLink`. */
  onGiveUp?(): void;
  classLink?(): Promise<string | undefined>;
  onDropFile?(file: File): void;
  children: ComponentChildren;
}

/** Brings a refused setting into view once it has been marked: on a phone it is a screen away. */
function focusBadSetting(inside: EventTarget | null): void {
  const form = (inside as Element).closest(".game")?.querySelector("form.game-panel");
  requestAnimationFrame(() => {
    const field = form?.querySelector("[aria-invalid=true]") ?? form?.querySelector("input");
    (field as HTMLElement | null)?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "nearest" });
  });
}

/** A letter typed while one of the game's buttons has focus belongs to the guess. */
function forwardKey(event: KeyboardEvent): void {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isTyping = /^(\p{L}|Backspace|Dead|Process)$/u.test(event.key);
  const ownsKeys = (event.target as Element).closest(".field, .game-input, .game-stepper");
  if (isTyping && !isShortcut && !ownsKeys) focusGuess(event.target);
}

/** Not `autofocus`, which a browser refuses with an error when the game is in another site's frame. */
function focusClose({ currentTarget }: TargetedEvent<HTMLElement>): void {
  if (currentTarget.matches(":popover-open")) currentTarget.querySelector("button")?.focus();
}

function ClassLink({ address, onClose }: { address: string; onClose(): void }): JSX.Element {
  return (
    <div class="toolbar game-link">
      <input
        class="field mono"
        aria-label="Class link"
        readOnly
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button quiet icon-only" aria-label="Hide link" onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function Frame(props: Props): JSX.Element {
  const { id, title, secret, isOver, onGiveUp, classLink, onDropFile } = props;
  const [shared, setShared] = useState<{ address: string; note: string }>();
  const [isDropping, setDropping] = useState(false);
  const shareButton = useRef<HTMLButtonElement>(null);
  // A link that stayed on show would be taken for the next game's.
  useLayoutEffect(() => setShared(undefined), [secret]);
  const rulesId = `${id}:rules`;

  async function share(): Promise<void> {
    const address = await classLink?.();
    if (!address) return;
    const copied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    const note = `${copied ? "Copied." : "Copy this link."} Everyone who opens it plays for the same secret.`;
    setShared({ address, note });
  }

  function drag(event: DragEvent): void {
    if (!onDropFile || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDropping(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files[0])
      onDropFile(event.dataTransfer.files[0]);
  }

  return (
    <div
      class={isDropping ? "game game-dropping" : "game"}
      role="group"
      aria-label={title}
      onKeyDown={forwardKey}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <div class="toolbar game-bar">
        <strong class="game-title">{title}</strong>
        <button type="button" class="button quiet" popovertarget={rulesId}>
          <Icon name="info" />
          Rules
        </button>
        {classLink && (
          <button
            type="button"
            class="button quiet for-instructors"
            ref={shareButton}
            onClick={share}
          >
            <Icon name="link" />
            Class link
          </button>
        )}
        {onGiveUp && (
          <button type="button" class="button quiet" aria-disabled={isOver} onClick={onGiveUp}>
            Give up
          </button>
        )}
        <button
          type="button"
          class={isOver ? "button primary" : "button"}
          onClick={(event) => {
            if (props.onNewGame()) focusGuess(event.target, { preventScroll: true });
            else focusBadSetting(event.target);
          }}
        >
          New game
        </button>
        <CellButtons />
      </div>
      <div class="game-shared" aria-live="polite">
        {shared && <p>{shared.note}</p>}
        {shared && (
          <ClassLink
            address={shared.address}
            onClose={() => {
              setShared(undefined);
              shareButton.current?.focus();
            }}
          />
        )}
      </div>
      <div
        id={rulesId}
        popover="auto"
        class="dialog game-rules"
        role="dialog"
        aria-label="Rules"
        onToggle={focusClose}
      >
        {/* Focus on Close would open the rules at their end in a short window. */}
        <h2 tabIndex={-1}>How to play {title}</h2>
        {props.rules}
        <div class="dialog-actions">
          <button type="button" class="button" popovertarget={rulesId}>
            Close
          </button>
        </div>
      </div>
      {props.children}
    </div>
  );
}
