declare namespace App {
  interface Locals {
    /** The lesson whose folder the components on this page read from. */
    lesson?: import("./course/lesson.ts").Lesson;
  }
}
