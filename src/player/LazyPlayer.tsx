import type { JSX } from "preact";
import type { PlayerProps } from "./Player.tsx";
import { useLazy } from "../ui/use-lazy.ts";

/** The player, for a cell that most readers will use without it. */
export function LazyPlayer(props: PlayerProps): JSX.Element {
  const { module, failed } = useLazy(() => import("./Player.tsx"), true);
  if (module) return <module.Player {...props} />;
  return (
    <p class="cell-waiting" role="status">
      {failed ? "The player did not load. Check your connection, then reload." : "Loading…"}
    </p>
  );
}
