import { readFile, readLine } from "stepbook";

console.log(Math.random());
const name = readLine("Name? ");
console.log(`\x1b[32mHello\x1b[0m, ${name}`);
console.log(readFile("motto.txt"));
