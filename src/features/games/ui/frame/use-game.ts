import { useLayoutEffect, useMemo } from "preact/hooks";

/** Makes a game once, and starts it after the first render, which has to match the built page. */
export function useGame<Game extends { start(): (() => void) | void }>(create: () => Game): Game {
  const game = useMemo(create, []);
  useLayoutEffect(() => game.start(), [game]);
  return game;
}
