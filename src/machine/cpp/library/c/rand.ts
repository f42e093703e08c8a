const LENGTH = 31;
const LAG = 3;

/** glibc's `rand`: an additive generator, which a linear congruential one seeds. */
export function seededRand(seed: number): () => number {
  const state = new Int32Array(LENGTH);
  let word = (state[0] = seed | 0 || 1);
  for (let i = 1; i < LENGTH; i++) {
    word = 16807 * (word % 127773) - 2836 * Math.trunc(word / 127773);
    if (word < 0) word += 2147483647;
    state[i] = word;
  }
  let rear = 0;
  const next = () => {
    const front = (rear + LAG) % LENGTH;
    const sum = (state[front] = (state[front] ?? 0) + (state[rear] ?? 0));
    rear = (rear + 1) % LENGTH;
    return sum >>> 1;
  };
  for (let i = 0; i < LENGTH * 10; i++) next();
  return next;
}
