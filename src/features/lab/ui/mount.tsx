import { hydrate } from "preact";
import { Lab, type LabProps } from "./Lab.tsx";

export function mountLab(root: HTMLElement): void {
  const props = JSON.parse(root.dataset.lab ?? "") as LabProps;
  hydrate(<Lab {...props} />, root);
}
