declare namespace App {
  interface Locals {
    /** The lesson whose folder the components on this page read from. */
    lesson?: import("./course/lesson.ts").Lesson;
    course?: import("./course/course.ts").Course;
    /** How many listings the page has so far, which numbers their tabs. */
    listings?: number;
  }
}
