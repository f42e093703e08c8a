/** The base paths under which `browserStore` has saved anything at this origin. */
export async function savedCourses(): Promise<string[]> {
  try {
    const databases = (await indexedDB.databases()).map(({ name }) => `${name}:`);
    const names = [...Object.keys(localStorage), ...databases];
    return [...new Set(names.flatMap((name) => /^stepbook:(\/|\/.*?\/):/.exec(name)?.[1] ?? []))];
  } catch {
    // Storage is blocked.
    return [];
  }
}
