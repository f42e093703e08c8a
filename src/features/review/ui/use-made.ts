import { useEffect, useState } from "preact/hooks";

interface Made<T> {
  value?: T;
  /** A sentence for the reader. */
  failure?: string;
  retry: () => void;
}

/** What `make` gives for the present `key`. Work for an earlier key is stopped, and never shown. */
export function useMade<T>(key: string, make: (signal: AbortSignal) => Promise<T>): Made<T> {
  const [tries, setTries] = useState(0);
  const [result, setResult] = useState<{ turn: string; value?: T; failure?: string }>();
  const turn = `${tries} ${key}`;
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    make(signal).then(
      (value) => signal.aborted || setResult({ turn, value }),
      (error: Error) => signal.aborted || setResult({ turn, failure: error.message }),
    );
    return () => controller.abort();
  }, [turn]);
  return { ...(result?.turn === turn && result), retry: () => setTries(tries + 1) };
}
