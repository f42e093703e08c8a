import { standingOf, tasksFor, type Task } from "../rules/standing.ts";
import { onLanguageChange, readerLanguage } from "../../../ui/language.ts";
import { pageStore } from "../../../ui/page-store.ts";

/** Marks every link to a lesson with how much of it is done, and keeps the marks up to date. */
export function showDoneMarks(tasksByLesson: Record<string, Task[]>): void {
  const store = pageStore();
  function draw(): void {
    for (const anchor of document.querySelectorAll<HTMLElement>("a[data-lesson]")) {
      const tasks = tasksFor(tasksByLesson[anchor.dataset.lesson ?? ""] ?? [], readerLanguage());
      const done = tasks.filter((task) => standingOf(store, task).status === "done").length;
      anchor.querySelector(".done-mark")?.remove();
      if (done === 0) continue;
      const mark = anchor.appendChild(document.createElement("span"));
      const isWhole = done === tasks.length;
      mark.className = isWhole ? "done-mark whole" : "done-mark";
      mark.role = "img";
      mark.title = isWhole ? "done" : `${done} of ${tasks.length} done`;
      mark.ariaLabel = `(${mark.title})`;
      mark.style.setProperty("--done", `${done / tasks.length}turn`);
    }
  }
  draw();
  onLanguageChange(draw);
  store.subscribe((key) => {
    if (!key || /^(pass|practice)\//.test(key)) draw();
  });
}
