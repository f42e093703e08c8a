import { parseForeignRecord } from "./work-file.ts";

/** Equal for two versions with the same content, whenever saved and in whatever field order. */
export function fingerprint(key: string, text: string | undefined): string {
  const record = parseForeignRecord(text);
  return JSON.stringify(
    [key, record ? [record.version, record.data] : text],
    (_, value: unknown) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
  );
}
