import { useEffect, useState } from "preact/hooks";

/** A module that is fetched the first time it is `wanted`, and again after a failure. */
export function useLazy<T>(load: () => Promise<T>, wanted: boolean): { module?: T; failed?: true } {
  const [result, setResult] = useState<{ module?: T; failed?: true }>({});
  useEffect(() => {
    if (!wanted || result.module) return;
    load().then(
      (module) => setResult({ module }),
      () => setResult({ failed: true }),
    );
  }, [wanted]);
  return result;
}
