/**
 * Whether JSON has more than `limit` lists or objects inside one another. It looks at the text,
 * because parsing a deep one is slow, and whatever walks the result runs out of stack.
 */
export function nestsDeeperThan(limit: number, json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > limit) return true;
  }
  return false;
}
