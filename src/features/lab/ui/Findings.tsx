import type { ComponentChildren, JSX } from "preact";
import type { Breakage, Correctness } from "../rules/correctness.ts";
import { EXHAUSTIVE_LENGTH } from "../rules/inputs.ts";
import type { Report } from "../rules/report.ts";
import type { Stability } from "../rules/stability.ts";
import { listText } from "../rules/trial.ts";
import { Prose } from "../../../player/console/Prose.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { DoublingFinding, MemoryFinding } from "./CostFindings.tsx";

type OnStep = (input: number[]) => void;

interface Props {
  report?: Report;
  isTesting: boolean;
  onStep: OnStep;
}

export function Findings({ report, isTesting, onStep }: Props): JSX.Element {
  const { correctness, memory, growth, usesBuiltInSort = false } = report ?? {};
  let blank = isTesting ? "…" : "Not tested yet.";
  if (correctness?.kind === "broken") blank = "This waits until it sorts.";
  const rows: Record<string, ComponentChildren> = {
    "Does it sort?": correctness && <Sorts correctness={correctness} onStep={onStep} />,
    "Is it stable?": correctness?.kind === "correct" && (
      <Stable stability={correctness.stability} onStep={onStep} />
    ),
    "How much extra memory?": memory && <MemoryFinding uses={memory} hidden={usesBuiltInSort} />,
    "What does doubling n do?": growth && <DoublingFinding growth={growth} />,
  };
  return (
    <dl class="lab-findings">
      {Object.entries(rows).map(([question, answer]) => (
        <div key={question}>
          <dt>{question}</dt>
          <dd>{answer || <span class="label">{blank}</span>}</dd>
        </div>
      ))}
    </dl>
  );
}

function Sorts({ correctness, onStep }: { correctness: Correctness; onStep: OnStep }): JSX.Element {
  if (correctness.kind === "broken") {
    const ran = correctness.failure.kind !== "program";
    return (
      <>
        <strong class="lab-bad">
          <Icon name="close" /> {ran ? "No." : "It does not run."}
        </strong>{" "}
        {ran && "The smallest input found to break it is "}
        <Broken {...correctness} onStep={onStep} />
      </>
    );
  }
  const { tried, longest, except, leak, returnsCopy } = correctness;
  return (
    <>
      <strong class="lab-good">
        <Icon name="check" /> {except ? "Yes, for small whole numbers from 0 up." : "Yes."}
      </strong>{" "}
      It sorted {tried} inputs: every order of up to {EXHAUSTIVE_LENGTH} values, ties included, and
      lists of up to {longest}.{returnsCopy && " Its answer is the new array that it returns."}
      {except && (
        <>
          {" "}
          But it breaks on <Broken {...except} onStep={onStep} />
        </>
      )}
      {leak && (
        <>
          {" "}
          <strong class="lab-bad">It leaks memory</strong> on <Broken {...leak} onStep={onStep} />
        </>
      )}
    </>
  );
}

function Broken({ input, failure, onStep }: Breakage & { onStep: OnStep }): JSX.Element {
  const message = (
    <Prose text={failure.line ? `Line ${failure.line}: ${failure.message}` : failure.message} />
  );
  if (failure.kind === "program") return message;
  return (
    <>
      <code>{listText(input)}</code>. {message} <StepButton onClick={() => onStep(input)} />
    </>
  );
}

function Stable({ stability, onStep }: { stability: Stability; onStep: OnStep }): JSX.Element {
  if (stability.kind === "stable") {
    return (
      <>
        <strong>Yes.</strong> Equal values kept their order in every input tried.
      </>
    );
  }
  if (stability.kind === "unknown") {
    return (
      <>
        <strong>We cannot tell.</strong> It computes its values instead of moving them, so equal
        ones cannot be told apart.
      </>
    );
  }
  const { input, order } = stability;
  return (
    <>
      <strong>No.</strong> Equal values can pass each other:{" "}
      <Lettered input={input} order={[...input.keys()]} /> becomes{" "}
      <Lettered input={input} order={order} />. <StepButton onClick={() => onStep(input)} />
    </>
  );
}

/** Equal values are lettered in the order that they had in the input. */
function Lettered({ input, order }: { input: number[]; order: number[] }): JSX.Element {
  const letter = (from: number): string => {
    const equals = [...input.keys()].filter((index) => input[index] === input[from]);
    return equals.length > 1 ? String.fromCharCode(97 + (equals.indexOf(from) % 26)) : "";
  };
  return (
    <code>
      [
      {order.map((from, at) => (
        <>
          {at > 0 && ", "}
          {input[from]}
          <sub>{letter(from)}</sub>
        </>
      ))}
      ]
    </code>
  );
}

function StepButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button lab-step" onClick={onClick}>
      Step through it
    </button>
  );
}
