import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { warmUpMachine } from "../../../player/runner.ts";
import { workId } from "../../../storage/code.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { passes } from "../records.ts";
import { BringIn } from "./BringIn.tsx";
import { CheckPanel } from "./CheckPanel.tsx";
import "./panel.css";
import { RunPanel } from "./RunPanel.tsx";
import { SolutionPanel } from "./SolutionPanel.tsx";
import type { PanelProps } from "./types.ts";

/** Called at the first keystroke, so the sandbox is ready by the first check. The compiler waits to be asked for. */
export function prepare(language: LanguageName): void {
  if (language === "typescript") warmUpMachine();
}

function record({ data, action }: PanelProps, passed: boolean): void {
  if (passed) pageStore().set(passes, workId(data.id, data.language), { code: action.code });
  // An embed reports every attempt, even one that changes nothing in the store.
  dispatchEvent(new Event("stepbook:checked"));
}

let presses = 0;

/** Shows what the latest press of a button asked for. Each press starts afresh. */
export function Panel(props: PanelProps): JSX.Element {
  const key = useMemo(() => ++presses, [props.action]);
  switch (props.action.kind) {
    case "check":
      return <CheckPanel key={key} {...props} onVerdict={(passed) => record(props, passed)} />;
    case "run":
      return <RunPanel key={key} {...props} />;
    case "solution":
      return <SolutionPanel {...props} />;
    case "bring-in":
      return <BringIn key={key} {...props} />;
  }
}
