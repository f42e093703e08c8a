import { browserStore } from "../../../storage/browser-store.ts";
import { savedCourses } from "../../../storage/saved-courses.ts";
import { collectWork, type Work } from "../../../storage/work-file.ts";
import { courseName } from "../../../machine/site-base.ts";
import { FILE_LIST } from "../../offline/index.ts";

/** Whether the host says that it has no course there. Some answer with a page of their own. */
async function isGone(course: string): Promise<boolean> {
  const options = { method: "HEAD", cache: "no-store", redirect: "manual" } as const;
  const answer = await fetch(location.origin + course + FILE_LIST, options).catch(() => undefined);
  if (!answer || answer.status >= 500) return false;
  return !answer.ok || /html/.test(answer.headers.get("Content-Type") ?? "");
}

/** The work that this browser saved at other folders of the host, where no course is any more. */
export async function workLeftBehind(): Promise<Work[]> {
  const others = (await savedCourses()).filter(
    // What was done in an embed may be another reader's.
    (course) => course !== courseName() && !course.includes("/embed/"),
  );
  const found = others.map(async (course) => {
    if (!(await isGone(course))) return [];
    const store = browserStore(course);
    await store.load();
    return collectWork(store, course);
  });
  return (await Promise.all(found)).flat();
}
