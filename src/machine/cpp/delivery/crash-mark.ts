/**
 * A phone that runs short of memory ends the tab without a word, and loads the page again. A mark
 * that is set while the compiler works, and is still there afterwards, tells of that.
 */
const KEY = "stepbook:compiling";

export function setCrashMark(isWorking: boolean): void {
  try {
    if (isWorking) sessionStorage.setItem(KEY, "yes");
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is blocked, a crash goes unexplained.
  }
}

/** True once. */
export function takeCrashMark(): boolean {
  try {
    return sessionStorage.getItem(KEY) !== null;
  } catch {
    return false;
  } finally {
    setCrashMark(false);
  }
}
