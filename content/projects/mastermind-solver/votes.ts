const votes = ["owl", "wren", "owl", "crow", "owl"];

const counts = new Map<string, number>();
for (const bird of votes) {
  const soFar = counts.get(bird) ?? 0;
  counts.set(bird, soFar + 1);
}

for (const bird of counts.keys()) {
  console.log(bird, counts.get(bird));
}
