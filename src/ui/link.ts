/** The address of a path in the book, such as "/sorting/bubble-sort/", under the base path. */
export function link(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, "")}/${path.replace(/^\//, "")}`;
}
