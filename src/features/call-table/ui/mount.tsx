import { hydrate } from "preact";
import { CallTable, type CallTableProps } from "./CallTable.tsx";

export function mountCallTable(root: HTMLElement): void {
  const props = JSON.parse(root.dataset.callTable ?? "") as CallTableProps;
  hydrate(<CallTable {...props} />, root);
}
