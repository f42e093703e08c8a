const secret = "crane";
const guess = "eerie";
let found = 0;
for (const letter of guess) {
  if (secret.includes(letter)) {
    found++;
  }
}
console.log(found);
