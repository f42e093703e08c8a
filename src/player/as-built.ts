/**
 * For `dangerouslySetInnerHTML`. Hydration leaves such an element's content alone, so what the build
 * put there stays up while the code that drew it is still to be fetched.
 */
export const AS_BUILT = { __html: "" };
