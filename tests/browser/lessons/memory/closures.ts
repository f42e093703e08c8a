function makeCounter(step: number): () => number {
  let count = 0;
  return () => {
    count += step;
    return count;
  };
}

const ones = makeCounter(1);
const tens = makeCounter(10);
ones();
tens();
tens();
