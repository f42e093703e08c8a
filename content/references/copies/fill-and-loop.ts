const filled = new Array(3).fill([]);
filled[0].push("Ann");

const looped: string[][] = [];
for (let i = 0; i < 3; i++) {
  looped.push([]);
}
looped[0].push("Ann");
