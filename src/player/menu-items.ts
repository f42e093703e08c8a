import type { Signal } from "@preact/signals";
import type { RefObject } from "preact";
import { embedItems, lessonItems, presentItem, shareItems } from "./share/menu-items.ts";
import type { RunToShare } from "./share/share-run.ts";
import { VIEWS, type ViewName } from "./views/registry.ts";
import type { MenuItem, MenuSetting } from "./Menu.tsx";
import { SPEEDS, STRIDES, type Playback } from "./playback.ts";

type Labels<Name extends string> = Record<Name, string | { label: string }>;

function setting<Name extends string>(
  label: string,
  labels: Labels<Name>,
  value: Name,
  onChange: (name: Name) => void,
): MenuSetting {
  const choices = Object.entries<string | { label: string }>(labels).map(
    ([name, entry]): [string, string] => [name, typeof entry === "string" ? entry : entry.label],
  );
  return { label, value, choices, onChange: (name) => onChange(name as Name) };
}

function bind<Name extends string>(label: string, labels: Labels<Name>, to: Signal<Name>) {
  return setting(label, labels, to.value, (name) => (to.value = name));
}

export const strideSetting = ({ stride }: Playback): MenuSetting =>
  bind("Move by", STRIDES, stride);

/** What every player's menu begins with. */
export function playerMenu(
  playback: Playback,
  view: ViewName,
  onView: (name: ViewName) => void,
): MenuItem[] {
  return [
    { label: "Restart", onSelect: () => playback.seek(0) },
    bind("Speed", SPEEDS, playback.speed),
    setting("View", VIEWS, view, onView),
  ];
}

export function predictSetting(isOn: boolean, onChange: (isOn: boolean) => void): MenuSetting {
  const labels = { off: "Off", on: "On" };
  return setting("Predict mode", labels, isOn ? "on" : "off", (name) => onChange(name === "on"));
}

interface Player {
  root: RefObject<HTMLElement>;
  isDebugging: boolean;
  setDebugging: (isDebugging: boolean) => void;
  run?: RunToShare;
}

/** What every player's menu ends with. */
export function toolItems({ root, isDebugging, setDebugging, run }: Player): MenuItem[] {
  const find = () => root.current;
  return [
    "divider",
    {
      label: isDebugging ? "Hide debugging tools" : "Debugging tools",
      onSelect: () => setDebugging(!isDebugging),
    },
    presentItem(find),
    ...lessonItems(find),
    ...(run ? shareItems(() => run, find, run.step > 0 ? "Share this step" : "Share") : []),
    ...embedItems(find),
  ];
}
