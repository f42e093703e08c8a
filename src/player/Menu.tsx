import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";

export interface MenuAction {
  label: string;
  onSelect: () => void;
}

export interface MenuSetting {
  label: string;
  value: string;
  /** Pairs of a value and its label. */
  choices: [string, string][];
  onChange: (value: string) => void;
}

export interface MenuGroup {
  label: string;
  actions: MenuAction[];
}

export type MenuItem = MenuAction | MenuSetting | MenuGroup | "divider";

/** Everything that a cell offers beyond its few controls. */
export function Menu({ items }: { items: MenuItem[] }): JSX.Element {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const button = ({ label, onSelect }: MenuAction, style: string): JSX.Element => (
    <button
      key={label}
      type="button"
      class={style}
      onClick={() => {
        panel.current?.hidePopover();
        onSelect();
      }}
    >
      {label}
    </button>
  );
  const draw = (item: MenuItem): JSX.Element => {
    if (item === "divider") return <hr />;
    if ("onSelect" in item) return button(item, "menu-item");
    if ("choices" in item) return <Setting {...item} />;
    return (
      <div class="player-menu-group" role="group" aria-label={item.label}>
        <span aria-hidden="true">{item.label}</span>
        {item.actions.map((action) => button(action, "button"))}
      </div>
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

function Setting({ label, value, choices, onChange }: MenuSetting): JSX.Element {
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
