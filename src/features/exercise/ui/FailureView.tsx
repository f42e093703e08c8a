import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ANSWER_FILES } from "../rules/exercise.ts";
import { failureText, placeOf, type Failure } from "../rules/failure.ts";
import { Problems } from "../../../player/console/Problems.tsx";
import { Prose } from "../../../player/console/Prose.tsx";
import { shareRun } from "../../../player/share/share-run.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { ViewName } from "../../../player/views/registry.ts";
import { Stepping } from "./Stepping.tsx";
import "./exercise.css";
import "./panel.css";

function Fact({ label, text }: { label: string; text?: string }): JSX.Element | null {
  if (text === undefined) return null;
  return (
    <div>
      <dt>{label}</dt>
      <dd>{text}</dd>
    </div>
  );
}

export function FailureView({ failure, view }: { failure: Failure; view?: ViewName }): JSX.Element {
  const { message, mistake, expected, actual, problem, warnings } = failure;
  const given = failure.case?.given ?? [];
  const [stepping, setStepping] = useState(false);
  // Each visit to the leak starts a new player there, wherever the last one had got to.
  const [leakVisits, setLeakVisits] = useState(0);
  const isAtLeak = leakVisits > 0;
  function toggle(): void {
    setStepping(!stepping);
    setLeakVisits(0);
  }
  function goToLeak(): void {
    setStepping(true);
    setLeakVisits(leakVisits + 1);
  }
  function share(button: Element): void {
    if (!failure.case) return;
    shareRun({ request: failure.case.request, step: 0, view, note: failureText(failure) }, button);
  }
  return (
    <>
      <div class="exercise-failure">
        <p>
          {placeOf(failure) && <b>{placeOf(failure)}. </b>}
          <Prose text={message} />
          {problem?.detail && <samp class="problem-detail">{problem.detail}</samp>}
        </p>
        {given.length > 0 && (
          <dl class="exercise-facts">
            {given.map((fact) => (
              <Fact key={fact.label} {...fact} />
            ))}
          </dl>
        )}
        {(expected ?? actual) !== undefined && (
          <dl class="exercise-facts sides">
            <Fact label="Expected" text={expected} />
            <Fact label="Yours" text={actual} />
          </dl>
        )}
        {warnings && <Problems problems={warnings} mainFile={ANSWER_FILES.cpp} areWarnings />}
        {mistake && (
          <p class="notice">
            <Prose text={mistake.message} />
          </p>
        )}
        {failure.case && (
          <div class="exercise-offers">
            <button class="button" aria-expanded={stepping} onClick={toggle}>
              <Icon name={stepping ? "chevron-up" : "forward"} /> Step through this case
            </button>
            {problem?.kind === "leak" && (
              <button class="button" onClick={goToLeak}>
                Go to the leak
              </button>
            )}
            <button class="button quiet" onClick={({ currentTarget }) => share(currentTarget)}>
              <Icon name="link" /> Share this case
            </button>
          </div>
        )}
      </div>
      {stepping && failure.case && (
        <Stepping
          request={failure.case.request}
          key={leakVisits}
          view={isAtLeak ? "memory" : view}
          step={isAtLeak ? (problem?.step ?? "end") : undefined}
          label="Your code on the failing case"
        />
      )}
    </>
  );
}
