import { exit, print, readFile } from "stepbook";

const randomWord = (filename: string): string => {
  const text = readFile(filename);
  if (text === undefined) {
    print("Unable to open ", filename, " file.\n");
    print("Terminating the program...");
    exit();
  }
  const words: string[] = [];
  let word = "";
  for (const letter of text + "\n") {
    if (letter !== "\n") {
      word += letter;
    } else if (word !== "") {
      words.push(word);
      word = "";
    }
  }
  const draw = Math.trunc(Math.random() * 32768);
  return words[draw % words.length];
};
