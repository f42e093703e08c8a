import type { SharedNotebook } from "../../storage/shared.ts";
import { showShareDialog } from "../share/share.tsx";
import type { Desk } from "./desk.ts";

export function shareNotebook(desk: Desk, at?: SharedNotebook["at"]): void {
  showShareDialog({ type: "notebook", ...desk.contents, at });
}
