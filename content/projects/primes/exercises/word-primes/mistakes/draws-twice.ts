import { exit, print, readFile, readLine } from "stepbook";

function randomWord(filename: string): string {
  const text = readFile(filename);
  if (text === undefined) {
    console.log(`Unable to open ${filename} file.`);
    console.log("Terminating the program...");
    exit();
  }
  const words = text.trim().split("\n");
  const index = Math.floor(Math.random() * words.length);
  return words[index];
}

function wordValue(word: string): number {
  const first = word.charCodeAt(0);
  const last = word.charCodeAt(word.length - 1);
  return first + last - 194;
}

function isPrime(n: number): boolean {
  if (n < 2) {
    return false;
  }
  for (let d = 2; d * d <= n; d++) {
    if (n % d === 0) {
      return false;
    }
  }
  return true;
}

function main(): void {
  const filename = readLine(
    "Enter the filename of the word database? ",
  );
  const word = randomWord(filename);
  const value = wordValue(randomWord(filename));
  console.log(`Selected word = ${word}`);
  console.log(
    `Integer value of the word ${word} = ${value}`,
  );
  print("Expected prime numbers = ");
  for (let n = 0; n <= value; n++) {
    if (isPrime(n)) {
      print(n, ", ");
    }
  }
  print("\n");
}

main();
