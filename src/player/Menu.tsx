import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";

export interface MenuAction {
  label: string;
  onSelect: () => void;
  /** Shown only while the instructor's tools are on. */
  isForInstructors?: boolean;
}

export interface MenuSetting {
  label: string;
  value: string;
  /** Pairs of a value and its label. */
  choices: [string, string][];
  onChange: (value: string) => void;
}

export type MenuItem = MenuAction | MenuSetting | "divider";

/** Everything that a cell offers beyond its few controls. */
export function Menu({ items }: { items: MenuItem[] }): JSX.Element {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const draw = (item: MenuItem): JSX.Element => {
    if (item === "divider") return <hr />;
    if ("choices" in item) return <Setting {...item} />;
    return (
      <button
        key={item.label}
        type="button"
        class={item.isForInstructors ? "menu-item for-instructors" : "menu-item"}
        onClick={() => {
          panel.current?.hidePopover();
          item.onSelect();
        }}
      >
        {item.label}
      </button>
    );
  };
  // A player is drawn at every step, and a closed menu need not keep up.
  const [isOpen, setOpen] = useState(false);
  const drawn = useRef<JSX.Element[]>();
  // It can be opened before the script has loaded.
  if (!drawn.current || isOpen || panel.current?.matches(":popover-open")) {
    drawn.current = items.map(draw);
  }
  return (
    <>
      <button
        type="button"
        class="button quiet icon-only"
        aria-label="More"
        title="More"
        popovertarget={id}
      >
        <Icon name="more" />
      </button>
      <div
        ref={panel}
        id={id}
        class="menu player-menu"
        popover="auto"
        onBeforeToggle={({ newState }) => setOpen(newState === "open")}
      >
        {drawn.current}
      </div>
    </>
  );
}

export function Setting({ label, value, choices, onChange }: MenuSetting): JSX.Element {
  const id = useId();
  return (
    <div class="player-menu-setting">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="select"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
