import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { CompilerProgress } from "../../../player/console/CompilerProgress.tsx";
import { Prose } from "../../../player/console/Prose.tsx";
import { workerRunner } from "../../../player/runner.ts";
import { useLanguageAmong } from "../../../ui/use-language.ts";
import { GrowthCharts } from "./GrowthCharts.tsx";
import { measure, type Growth } from "../rules/measure.ts";
import { OwnRule } from "./OwnRule.tsx";
import { builtInRules, type Rule } from "../rules/growth-rules.ts";

export interface GrowthResultsProps {
  id: string;
  languages: LanguageName[];
  /** Measured at build time, so that looking at them needs no sandbox. */
  built: Growth[];
  pushes: number;
  step: number;
  /** An index into the rules, the student's own being last; `undefined` compares all. */
  chosen?: number;
}

export function GrowthResults({
  id,
  languages,
  built,
  pushes,
  step,
  chosen,
}: GrowthResultsProps): JSX.Element {
  const language = useLanguageAmong(languages);
  const [measured, setMeasured] = useState<Rule>();
  const own = measured?.language === language ? measured : undefined;
  const [growths, setGrowths] = useState(built);
  const [failure, setFailure] = useState<{ message: string; line?: number }>();
  const [busy, setBusy] = useState(false);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function measureAll(): Promise<void> {
      const found: Growth[] = [];
      let failed: typeof failure;
      for (const rule of [...builtInRules(step), ...(own ? [own] : [])]) {
        const known = [...built, ...growths.slice(0, built.length)].find(
          (growth) => growth.label === rule.label && growth.pushes === pushes,
        );
        if (!known) setBusy(true);
        const result = known ?? (await measure(rule, pushes, workerRunner(signal)));
        if (signal.aborted) return;
        if ("message" in result) failed = result;
        else found.push(result);
      }
      if (found.length >= built.length) setGrowths(found);
      setFailure(failed);
      setBusy(false);
    }
    measureAll().catch(() => {
      if (signal.aborted) return;
      setFailure({
        message: "The code could not be run. Check your connection and reload the page.",
      });
      setBusy(false);
    });
    return () => controller.abort();
  }, [pushes, step, own]);

  const { message, line } = failure ?? {};
  return (
    <>
      {chosen === built.length && (
        <OwnRule
          key={language}
          id={id}
          language={language}
          problem={message && line ? { message, line } : undefined}
          onMeasure={(source) => setMeasured({ label: "Yours", source, language })}
        />
      )}
      {busy && own && <CompilerProgress onCancel={() => setMeasured(undefined)} />}
      <div role="status">
        {message && !busy ? (
          <p class="notice error growth-notice">
            <Prose text={line ? `Line ${line}: ${message}` : message} />
          </p>
        ) : (
          <span class="visually-hidden">
            {busy ? "Measuring." : `Measured ${growths.length} rules.`}
          </span>
        )}
      </div>
      <div class="growth-results" aria-busy={busy}>
        <GrowthCharts growths={growths} chosen={chosen} />
      </div>
    </>
  );
}
