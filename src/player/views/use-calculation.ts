import { useEffect, useState } from "preact/hooks";
import type { Calculation } from "../../trace/calculation.ts";

/** A busy processor can stretch this threefold. */
const TASK_MILLISECONDS = 5;

/** The result, or undefined while it is being worked out between frames. */
export function useCalculation<T>(calculation: Calculation<T> | undefined): T | undefined {
  const [, setResult] = useState<T>();
  const result = import.meta.env.SSR ? calculation?.finish() : calculation?.result;
  useEffect(() => {
    if (!calculation || result !== undefined) return;
    let timer = setTimeout(function slice() {
      const until = performance.now() + TASK_MILLISECONDS;
      while (calculation.result === undefined && performance.now() < until) calculation.advance();
      if (calculation.result === undefined) timer = setTimeout(slice);
      else setResult(calculation.result);
    });
    return () => clearTimeout(timer);
  }, [calculation]);
  return result;
}
