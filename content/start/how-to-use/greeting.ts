import { readLine } from "stepbook";

const name = readLine("What is your name? ");
console.log("Hello, " + name + ".");
console.log("That has", name.length, "characters.");
