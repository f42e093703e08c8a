import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LessonTask } from "../rules/outline.ts";
import { readNotebook, writeNotebookFile } from "../../notebook/index.ts";
import { isReadable, splitKey } from "../rules/catalogue.ts";
import { keptVersions, listKept, restoreKept } from "../../../storage/kept.ts";
import { splitWorkId } from "../../../storage/code.ts";
import { isObject, keyOf, parseRecord } from "../../../storage/record.ts";
import type { Store } from "../../../storage/store.ts";
import { parseForeignRecord } from "../../../storage/work-file.ts";
import { useStore } from "../../../ui/use-store.ts";
import { formatMoment } from "../../../ui/words.ts";

/** Damaged records, and versions that gave way to another. */
export function SetAside({ tasks }: { tasks: LessonTask[] }): JSX.Element | null {
  const store = useStore();
  const section = useRef<HTMLElement>(null);
  const items = store ? [...listDamaged(store), ...listKept(store).reverse()] : [];
  const isEmpty = items.length === 0;
  // The section is not in the built page, so the browser cannot find the anchor by itself.
  useEffect(() => {
    if (location.hash === "#set-aside") section.current?.scrollIntoView();
  }, [isEmpty]);
  if (!store || isEmpty) return null;
  return (
    <section ref={section} class="progress-work" id="set-aside">
      <h2>Set aside</h2>
      <p>
        Work that could not be read is kept here, and so is any version that another replaced, as
        when an import found two. It is all part of your export.
      </p>
      {items.map(({ key, text, id }) => {
        const holder = id === undefined ? key : keyOf(keptVersions, id);
        const held = store.text(holder);
        const record = parseForeignRecord(text);
        const readable = record && isReadable(key, record);
        const { name, content } = describe(key, text, tasks);
        return (
          <details key={holder} class="progress-kept">
            <summary>
              {name}{" "}
              <span class="progress-when">
                {readable ? formatMoment(record.savedAt) : "Could not be read"}
              </span>
            </summary>
            <pre tabIndex={0}>{content}</pre>
            <div class="progress-actions">
              {readable && id !== undefined && (
                <button type="button" class="button" onClick={() => restoreKept(store, id)}>
                  Use this version
                </button>
              )}
              <button
                type="button"
                class="button quiet"
                onClick={() => {
                  if (!confirm(`Delete this version for good?\n\n${name}`)) return;
                  // Another tab may have saved new work under the key while the question stood.
                  setTimeout(() => store.text(holder) === held && store.setText(holder, undefined));
                }}
              >
                Delete…
              </button>
            </div>
          </details>
        );
      })}
    </section>
  );
}

function listDamaged(store: Store): { key: string; text: string; id?: undefined }[] {
  return store.keys().flatMap((key) => {
    const text = store.text(key) ?? "";
    return isReadable(key, parseRecord(text)) ? [] : { key, text };
  });
}

function describe(
  key: string,
  text: string,
  tasks: LessonTask[],
): { name: string; content: string } {
  const { listed, id } = splitKey(key);
  const data = parseRecord(text)?.data;
  const notebook = readNotebook(data);
  const work = splitWorkId(id);
  const title = notebook?.title ?? tasks.find((task) => task.id === work.id)?.title ?? work.id;
  const name = listed
    ? `${title} (${listed.one}${work.language === "cpp" ? ", in C++" : ""})`
    : title;
  if (notebook) return { name, content: writeNotebookFile({ notebook, files: {} }) };
  return { name, content: isObject(data) && typeof data.code === "string" ? data.code : text };
}
