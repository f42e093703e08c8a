declare namespace App {
  interface Locals {
    /** The lesson whose folder the components on this page read from. */
    lesson?: import("./course/lesson.ts").Lesson;
    course?: import("./course/course.ts").Course;
    sections?: import("./course/sections.ts").Section[];
    /** How many listings the page has so far, which numbers their tabs. */
    listings?: number;
  }
}

declare module "virtual:stepbook/lessons" {
  const lessons: Map<string, () => Promise<import("astro").MDXInstance<Record<string, unknown>>>>;
  export default lessons;
}

declare module "virtual:stepbook/home" {
  export const { Content, file }: import("astro").MDXInstance<Record<string, unknown>>;
}

declare module "virtual:stepbook/checks" {
  const checks: Map<
    string,
    () => Promise<import("./features/exercise/rules/checks.ts").ChecksModule>
  >;
  export default checks;
}

declare module "virtual:stepbook/page" {
  const Page: typeof import("./site/layouts/Page.astro").default;
  export default Page;
}

declare module "virtual:stepbook/compiler" {
  const manifest: import("./machine/cpp/delivery/parts.ts").Manifest;
  export default manifest;
}
