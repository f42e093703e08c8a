import { readFile } from "stepbook";

const text = readFile("Names.txt") ?? "";
for (const name of text.split("\n")) {
  if (name !== "") {
    console.log(name[0], name.charCodeAt(0));
  }
}
