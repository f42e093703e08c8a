import { predictions } from "../../prediction/index.ts";
import type { Store } from "../../../storage/store.ts";

/**
 * In a lesson a prediction is not saved. Here it is watched from outside, so that the lesson's
 * script need not grow, and is restored by making the same choices again.
 */
export function keepPrediction(store: Store, id: string): void {
  const choices = [...document.querySelectorAll<HTMLElement>(".predict-choice")];
  const island = choices[0]?.closest("astro-island");
  if (!island) return;
  const textOf = (choice: Element): string => choice.children[1].textContent;
  const drawn = () => new Promise((resolve) => setTimeout(resolve));

  for (const choice of choices) {
    choice.addEventListener("click", async () => {
      await drawn();
      const { tried = [], isRightFirst = choice.dataset.verdict === "right" } =
        store.get(predictions, id) ?? {};
      if (!choice.dataset.verdict || tried.includes(textOf(choice))) return;
      store.set(predictions, id, { tried: [...tried, textOf(choice)], isRightFirst });
    });
  }

  async function replay(): Promise<void> {
    for (const text of store.get(predictions, id)?.tried ?? []) {
      choices.find((choice) => !choice.dataset.verdict && textOf(choice) === text)?.click();
      await drawn();
    }
  }
  island.addEventListener("astro:hydrate", replay);
  store.subscribe(replay);
}
