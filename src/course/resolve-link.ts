/**
 * Where a link written in a lesson leads: a path from the book's root, or the link as it stands if
 * it is to an anchor or another site. `undefined` if it is to something that is `leftOut`.
 */
export function resolveLink(href: string, lessonId: string, leftOut: string[]): string | undefined {
  if (/^(#|\/\/|[a-z][a-z0-9+.-]*:)/i.test(href)) return href;
  const { pathname, search, hash } = new URL(href, `https://book.invalid/${lessonId}/`);
  const isFile = /\.\w+$/.test(pathname);
  const path = isFile ? pathname : pathname.replace(/\/?$/, "/");
  return leftOut.includes(path.replace(/^\/|\/$/g, "")) ? undefined : path + search + hash;
}
