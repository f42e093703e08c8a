import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockAt } from "../rules/due.ts";

export interface DueInWords {
  at: string;
  /** In the instructor's zone, which it names. */
  words: string;
}

/** The build knows neither the reader's zone nor the time at which they read. */
export function DueTime({ at, words }: DueInWords): JSX.Element {
  const [reader, setReader] = useState<{ clock: string; isPast: boolean }>();
  useEffect(() => {
    const look = () => setReader({ clock: clockAt(at), isPast: Date.now() > Date.parse(at) });
    look();
    const timer = setInterval(look, 30_000);
    return () => clearInterval(timer);
  }, [at]);
  return (
    <>
      <time dateTime={at}>{words}</time>.
      {reader && !words.startsWith(reader.clock) && ` Where you are, that is ${reader.clock}.`}
      {reader?.isPast && <strong> That time has passed.</strong>}
    </>
  );
}
