import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Work } from "../../../storage/work-file.ts";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { useStore } from "../../../ui/use-store.ts";
import { formatList } from "../../../ui/words.ts";
import { countByKind } from "../rules/catalogue.ts";
import { importWork, type Message } from "./import-file.ts";
import { ImportMessage } from "./ImportMessage.tsx";
import { workLeftBehind } from "./left-behind.ts";

/** Offers work from a folder that has gone. Only the reader knows whether it was this course's. */
export function MovedWork(): JSX.Element | null {
  const store = useStore();
  const [found, setFound] = useState<Work[]>([]);
  const [message, setMessage] = useState<Message>();
  useEffect(() => void workLeftBehind().then(setFound), []);
  if (!store || (found.length === 0 && !message)) return null;

  async function bring(work: Work): Promise<void> {
    if (!store) return;
    const outcome = await importWork(store, `your work from ${work.course}`, async () => work);
    setMessage(outcome);
    if (outcome.tone !== "error") setFound(found.filter((other) => other !== work));
  }

  // Versions that were set aside get new keys as they are copied.
  const isLacking = (key: string) => !key.startsWith("kept/") && store.text(key) === undefined;
  return (
    <div class="progress-messages progress-moved" role="status">
      {found
        .filter(({ records }) => [...records.keys()].some(isLacking))
        .map((work) => (
          <p key={work.course} class="notice progress-undo">
            <span>
              This browser has {formatList(countByKind([...work.records.keys()]))} from a course
              that is no longer at <code>{work.course}</code>. If that was this course, you can go
              on with your work.
            </span>
            <button type="button" class="button" ref={handOnFocus} onClick={() => bring(work)}>
              Copy it here
            </button>
          </p>
        ))}
      {message && <ImportMessage message={message} />}
    </div>
  );
}
