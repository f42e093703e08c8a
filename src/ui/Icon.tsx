import type { JSX } from "preact";

/** Outlines on a grid of 24. */
const PATHS = {
  "arrow-left": "M19 12H5m6-6-6 6 6 6",
  "arrow-right": "M5 12h14m-6-6 6 6-6 6",
  back: "M18 6v12l-9-6zM6 6v12",
  check: "m5 12.5 4.5 4.5L19 7.5",
  "chevron-down": "m6 9 6 6 6-6",
  "chevron-left": "m15 6-6 6 6 6",
  "chevron-right": "m9 6 6 6-6 6",
  "chevron-up": "m6 15 6-6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  embed: "m8 7-5 5 5 5m8-10 5 5-5 5",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  file: "M6 3h8l4 4v14H6zm8 0v4h4",
  forward: "M6 6v12l9-6zM18 6v12",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 8v5m0-8.2v.1",
  link: "M10 14l4-4m-3-3 1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  menu: "M4 7h16M4 12h16M4 17h16",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  backspace: "M9 5h12v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  more: "M5 11a1 1 0 1 0 .01 0zm7 0a1 1 0 1 0 .01 0zm7 0a1 1 0 1 0 .01 0z",
  pause: "M7 5h3v14H7zm7 0h3v14h-3z",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  restart: "M4.5 13A7.6 7.6 0 1 0 7 6.5L4 9m0-5v5h5",
  screen: "M3 4h18M5 4v11h14V4m-7 11v2.5M8 21l4-3.5 4 3.5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20",
  stop: "M7 7h10v10H7z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-5.5V4m0 16v1.5M2.5 12H4m16 0h1.5M5.3 5.3l1 1m11.4 11.4 1 1m0-13.4-1 1M6.3 17.7l-1 1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  warning: "M12 4 2.5 20h19zm0 6v4.5m0 2.6v.1",
};

export type IconName = keyof typeof PATHS;

const FILLED: IconName[] = ["back", "forward", "pause", "play", "stop"];

/** Decoration only: the control that holds it carries the name. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class={FILLED.includes(name) ? "icon filled" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
