const GREEN = "\x1b[32m";
const YELLOW = "\x1b[33m";
const PLAIN = "\x1b[0m";

const word = GREEN + "go" + PLAIN;
console.log(word, YELLOW + "wait" + PLAIN, "stop");
console.log("The length of go is", word.length);
