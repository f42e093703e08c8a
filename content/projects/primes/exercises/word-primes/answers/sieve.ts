import { exit, print, readFile, readLine } from "stepbook";

print("Enter the filename of the word database?");
const filename = readLine();
const names = readFile(filename)?.match(/\S+/g);
if (!names) {
  console.log("Unable to open", filename, "file.");
  console.log("Terminating the program...");
  exit();
}
const word =
  names[Math.floor(Math.random() * names.length)];
const value =
  word.charCodeAt(0) + word.slice(-1).charCodeAt(0) - 194;
const crossedOut = new Set<number>();
let line = "Expected prime numbers =";
for (let n = 2; n <= value; n++) {
  if (crossedOut.has(n)) continue;
  line += ` ${n},`;
  for (let m = n; m <= value; m += n) crossedOut.add(m);
}
console.log("Selected word =", word);
console.log("Integer value of the word", word, "=", value);
console.log(line);
