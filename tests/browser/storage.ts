// These run in the page.

/** As a browser does for a site that may keep no data. */
export function blockStorage(): void {
  const deny = (): never => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get: deny });
  }
}

export function fillLocalStorage(): void {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}
