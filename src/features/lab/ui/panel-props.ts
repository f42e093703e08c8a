import type { LabChoices } from "../rules/settings.ts";
import type { Program } from "../rules/sorts.ts";

/** What the race and the chart both take. */
export interface PanelProps {
  sorts: Program[];
  choices: LabChoices;
  onChoose: (change: Partial<LabChoices>) => void;
}
