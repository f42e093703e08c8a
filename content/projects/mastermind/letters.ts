console.log("A".charCodeAt(0));
console.log("F".charCodeAt(0));

for (let offset = 0; offset < 6; offset++) {
  const letter = String.fromCharCode(65 + offset);
  console.log(offset, letter);
}
