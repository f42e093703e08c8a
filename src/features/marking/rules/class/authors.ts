/** Whose answers the report of similar ones compares. */
import type { Student } from "../../../similarity/index.ts";
import type { Results } from "./results.ts";

/** One for each upload, so a group is not paired with itself. Files that match no one count too. */
export function authorsIn({ rows, unmatched }: Results): Student[] {
  const owned = [...Map.groupBy(rows, ({ upload }) => upload)].flatMap(([upload, owners]) =>
    upload ? { name: owners.map(({ name }) => name).join(" & "), scores: upload.scores } : [],
  );
  const unowned = unmatched.map(({ upload: { sender, scores } }) => ({
    name: `${sender.id} (matches no one)`,
    scores,
  }));
  return [...owned, ...unowned];
}
