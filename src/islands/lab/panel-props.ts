import type { LabChoices } from "../../lab/settings.ts";
import type { Program } from "../../lab/sorts.ts";

/** What the race and the chart both take. */
export interface PanelProps {
  sorts: Program[];
  choices: LabChoices;
  onChoose: (change: Partial<LabChoices>) => void;
}
