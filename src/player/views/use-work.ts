import { useEffect, useState } from "preact/hooks";
import type { Work } from "../../trace/work.ts";

/** A busy processor can stretch this threefold. */
const TASK_MILLISECONDS = 5;

/** The result, or undefined while it is being worked out between frames. */
export function useWork<T>(work: Work<T> | undefined): T | undefined {
  const [, setResult] = useState<T>();
  const result = import.meta.env.SSR ? work?.finish() : work?.result;
  useEffect(() => {
    if (!work || result !== undefined) return;
    let timer = setTimeout(function slice() {
      const until = performance.now() + TASK_MILLISECONDS;
      while (work.result === undefined && performance.now() < until) work.advance();
      if (work.result === undefined) timer = setTimeout(slice);
      else setResult(work.result);
    });
    return () => clearTimeout(timer);
  }, [work]);
  return result;
}
