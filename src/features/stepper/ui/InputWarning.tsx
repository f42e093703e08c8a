import type { JSX } from "preact";
import { ORDERS, whyUnfit } from "./input-limits.ts";
import type { CellInput, InputRules } from "./input.ts";

interface Props {
  input: CellInput;
  rules: InputRules;
  onChange: (input: CellInput) => void;
}

/** Says what is amiss with input that is being run all the same. */
export function InputWarning({ input, rules, onChange }: Props): JSX.Element | null {
  const unfit = whyUnfit(input.values, rules);
  if (unfit)
    return <p class="notice warning">The lesson’s code {unfit}. Check that yours copes.</p>;
  const order = rules.order && ORDERS[rules.order];
  if (!order || order.holds(input.values)) return null;
  const arrange = (): void => onChange({ ...input, values: order.arrange(input.values) });
  return (
    <p class="notice warning">
      {order.warning}{" "}
      <button type="button" class="link-button" onClick={arrange}>
        {order.remedy}
      </button>
    </p>
  );
}
