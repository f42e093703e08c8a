import { readFile, readLine } from "stepbook";

const filename = readLine("Which file? ");
const text = readFile(filename);
if (text === undefined) {
  console.log("There is no such file.");
} else {
  console.log(text.length, "characters, beginning:");
  console.log(text.slice(0, 14));
}
