import { readLine } from "stepbook";

let name = readLine("Name: ");
if (name.length > 0) {
  name = "*" + name.slice(1);
}
console.log(name);
