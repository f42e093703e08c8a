- exercise: random-word
  name: rounds, so the ends are rarer
  passes: true
  source: |
    import { exit, readFile } from "stepbook";
    function randomWord(name) {
      const words = readFile(name)?.match(/\S+/g);
      if (words) return words[Math.round(Math.random() * (words.length - 1))];
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
- exercise: random-word
  name: draws once, then takes the words in turn
  passes: false
  source: |
    import { exit, readFile } from "stepbook";
    let next = Math.floor(Math.random() * 100);
    function randomWord(name) {
      const words = readFile(name)?.match(/\S+/g);
      if (words) return words[next++ % words.length];
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
- exercise: random-word
  name: reaches only the first ten words
  passes: false
  source: |
    import { exit, readFile } from "stepbook";
    function randomWord(name) {
      const words = readFile(name)?.match(/\S+/g);
      if (words) return words[Math.floor(Math.random() * 10) % words.length];
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
- exercise: word-value
  name: keeps its total outside the function
  passes: false
  source: |
    let total = 0;
    function wordValue(word) {
      return total += word.charCodeAt(0) + word.charCodeAt(word.length - 1) - 194;
    }
- exercise: word-primes
  name: never selects the last word
  passes: false
  source: |
    import { exit, print, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.match(/\S+/g);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.floor(Math.random() * (words.length - 1))];
    const value = word.charCodeAt(0) + word.charCodeAt(word.length - 1) - 194;
    print(`Selected word = ${word}\nInteger value of the word ${word} = ${value}\n`);
    print("Expected prime numbers = ");
    const isPrime = (n, d = 2) => d === n || (n % d !== 0 && isPrime(n, d + 1));
    for (let n = 2; n <= value; n++) if (isPrime(n)) print(n, ", ");
- exercise: word-primes
  name: never selects the first word
  passes: false
  source: |
    import { exit, print, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.match(/\S+/g);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.ceil(Math.random() * (words.length - 1))];
    const value = word.charCodeAt(0) + word.charCodeAt(word.length - 1) - 194;
    print(`Selected word = ${word}\nInteger value of the word ${word} = ${value}\n`);
    print("Expected prime numbers = ");
    const isPrime = (n, d = 2) => d === n || (n % d !== 0 && isPrime(n, d + 1));
    for (let n = 2; n <= value; n++) if (isPrime(n)) print(n, ", ");
- exercise: word-primes
  name: loses a last word that has no line end
  passes: false
  source: |
    import { exit, print, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.split("\n").slice(0, -1);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.floor(Math.random() * words.length)];
    const value = word.charCodeAt(0) + word.charCodeAt(word.length - 1) - 194;
    print(`Selected word = ${word}\nInteger value of the word ${word} = ${value}\n`);
    print("Expected prime numbers = ");
    const isPrime = (n, d = 2) => d === n || (n % d !== 0 && isPrime(n, d + 1));
    for (let n = 2; n <= value; n++) if (isPrime(n)) print(n, ", ");
- exercise: modwordle-progress
  name: keeps its string outside the function
  passes: false
  source: |
    let shown = "";
    function progress(secret, guess) {
      for (let i = 0; i < 4; i++) shown += secret[i] === guess[i] ? guess[i] : "*";
      return shown;
    }
- exercise: modwordle-game
  name: refuses in silence
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.match(/\S+/g);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.floor(Math.random() * words.length)];
    console.log(`Initiating modWordle\nWord: ${word}`);
    for (let n = 1; n <= 5; n++) {
      let guess;
      while ((guess = readLine(`Guess ${n}: `)).length !== 4) ;
      console.log("Progress:", guess.replace(/./g, (c, i) => (c === word[i] ? c : "*")));
      if (guess !== word) continue;
      console.log(`You win!! You guessed the word in ${n} attempts.`);
      exit();
    }
    console.log("You lose:", word);
- exercise: modwordle-game
  name: tells the word, but not that the game is lost
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.match(/\S+/g);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.floor(Math.random() * words.length)];
    console.log(`Initiating modWordle\nWord: ${word}`);
    for (let n = 1; n <= 5; n++) {
      let guess;
      while ((guess = readLine(`Guess ${n}: `)).length !== 4) console.log("Four letters, please.");
      console.log("Progress:", guess.replace(/./g, (c, i) => (c === word[i] ? c : "*")));
      if (guess !== word) continue;
      console.log(`You win!! You guessed the word in ${n} attempts.`);
      exit();
    }
    console.log(word);
- exercise: modwordle-game
  name: always says that the word was four
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.match(/\S+/g);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.floor(Math.random() * words.length)];
    console.log(`Initiating modWordle\nWord: ${word}`);
    for (let n = 1; n <= 5; n++) {
      let guess;
      while ((guess = readLine(`Guess ${n}: `)).length !== 4) console.log("Four letters, please.");
      console.log("Progress:", guess.replace(/./g, (c, i) => (c === word[i] ? c : "*")));
      if (guess !== word) continue;
      console.log(`You win!! You guessed the word in ${n} attempts.`);
      exit();
    }
    console.log("You lose. The word was four.");
- exercise: modwordle-game
  name: shows only the first copy of a letter
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.match(/\S+/g);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.floor(Math.random() * words.length)];
    console.log(`Initiating modWordle\nWord: ${word}`);
    for (let n = 1; n <= 5; n++) {
      let guess;
      while ((guess = readLine(`Guess ${n}: `)).length !== 4) console.log("Four letters, please.");
      console.log("Progress:", guess.replace(/./g, (c, i) => (word.indexOf(c) === i ? c : "*")));
      if (guess !== word) continue;
      console.log(`You win!! You guessed the word in ${n} attempts.`);
      exit();
    }
    console.log("You lose:", word);
- exercise: modwordle-game
  name: never draws the last word
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    const name = readLine("Enter the filename of the word database? ");
    const words = readFile(name)?.match(/\S+/g);
    if (!words) {
      console.log(`Unable to open ${name} file.\nTerminating the program...`);
      exit();
    }
    const word = words[Math.floor(Math.random() * Math.min(2, words.length))];
    console.log(`Initiating modWordle\nWord: ${word}`);
    for (let n = 1; n <= 5; n++) {
      let guess;
      while ((guess = readLine(`Guess ${n}: `)).length !== 4) console.log("Four letters, please.");
      console.log("Progress:", guess.replace(/./g, (c, i) => (c === word[i] ? c : "*")));
      if (guess !== word) continue;
      console.log(`You win!! You guessed the word in ${n} attempts.`);
      exit();
    }
    console.log("You lose:", word);
- exercise: random-char
  name: takes the letters in turn
  passes: false
  source: |
    const LETTERS = 6;
    let next = 0;
    function randomChar() {
      return String.fromCharCode(65 + (next++ % LETTERS));
    }
- exercise: random-char
  name: favours the first letters
  passes: false
  source: |
    const LETTERS = 6;
    function randomChar() {
      return String.fromCharCode(65 + (Math.floor(Math.random() * 26) % LETTERS));
    }
- exercise: random-char
  name: looks the letter up in a string
  passes: false
  source: |
    const LETTERS = 6;
    function randomChar() {
      return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[Math.floor(Math.random() * LETTERS)];
    }
- exercise: make-code
  name: fills the code by recursion
  passes: true
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    const code = [];
    function fill() { if (code.length < SIZE) { code.unshift(randomChar()); fill(); } }
    fill();
- exercise: make-code
  name: never repeats the letter before
  passes: false
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    const code = [];
    while (code.length < SIZE) {
      const letter = randomChar();
      if (letter !== code.at(-1)) code.push(letter);
    }
- exercise: make-code
  name: always begins with A
  passes: false
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    const code = ["A"];
    while (code.length < SIZE) code.push(randomChar());
- exercise: make-code
  name: stops at F
  passes: false
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * Math.min(6, LETTERS)));
    const code = [];
    while (code.length < SIZE) code.push(randomChar());
- exercise: make-code
  name: rounds, so the ends are rarer
  passes: false
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.round(Math.random() * (LETTERS - 1)));
    const code = [];
    while (code.length < SIZE) code.push(randomChar());
- exercise: read-input
  name: reads its line once, at the top level
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const line = readLine("> ");
    function readInput(guess) {
      for (let i = 0; i < SIZE; i++) guess[i] = line[i];
    }
- exercise: valid-input
  name: has test calls with four letters
  passes: true
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    function isValid(guess) {
      for (let i = 0; i < SIZE; i++) {
        const n = guess[i].charCodeAt(0) - 65;
        if (n < 0 || n >= LETTERS) return false;
      }
      return true;
    }
    function readInput(guess) {
      guess.splice(0, SIZE, ...readLine("> "));
      if (!isValid(guess)) readInput(guess);
    }
    const g = ["?","?","?","?"];
    readInput(g);
    console.log(isValid(["A","B","C","D"]), isValid(["A","B","Z","D"]));
- exercise: valid-input
  name: looks at four letters whatever SIZE says
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    function isValid(guess) {
      for (let i = 0; i < 4; i++) {
        const n = guess[i].charCodeAt(0) - 65;
        if (n < 0 || n >= LETTERS) return false;
      }
      return true;
    }
    function readInput(guess) {
      guess.splice(0, SIZE, ...readLine("> "));
      if (!isValid(guess)) readInput(guess);
    }
- exercise: valid-input
  name: takes a small letter for a capital
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    function isValid(guess) {
      for (let i = 0; i < SIZE; i++) {
        const n = guess[i].toUpperCase().charCodeAt(0) - 65;
        if (n < 0 || n >= LETTERS) return false;
      }
      return true;
    }
    function readInput(guess) {
      guess.splice(0, SIZE, ...readLine("> "));
      if (!isValid(guess)) readInput(guess);
    }
- exercise: valid-input
  name: gives up after five tries
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    function isValid(guess) {
      for (let i = 0; i < SIZE; i++) {
        const n = guess[i].charCodeAt(0) - 65;
        if (n < 0 || n >= LETTERS) return false;
      }
      return true;
    }
    function readInput(guess, tries = 1) {
      guess.splice(0, SIZE, ...readLine("> "));
      if (!isValid(guess) && tries < 5) readInput(guess, tries + 1);
    }
- exercise: check-position
  name: leaves SIZE at another value
  passes: true
  source: |
    const SIZE = 5;
    const LETTERS = 6;
    function checkCharactersAndPosition(code, guess) {
      let count = 0;
      for (let i = 0; i < SIZE; i++) if (code[i] === guess[i]) count++;
      return count;
    }
- exercise: check-position
  name: keeps its count outside the function
  passes: false
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    let count = 0;
    function checkCharactersAndPosition(code, guess) {
      for (let i = 0; i < SIZE; i++) if (code[i] === guess[i]) count++;
      return count;
    }
- exercise: check-characters
  name: knows only the letters A to J
  passes: false
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    function checkCharacters(code, guess) {
      const copies = (letters, c) => letters.filter((each) => each === c).length;
      let total = 0;
      for (const c of "ABCDEFGHIJ") total += Math.min(copies(code, c), copies(guess, c));
      return total;
    }
- exercise: check-characters
  name: keeps its total outside the function
  passes: false
  source: |
    const SIZE = 4;
    const LETTERS = 6;
    let total = 0;
    function checkCharacters(code, guess) {
      const copies = (letters, c) => letters.filter((each) => each === c).length;
      for (const c of new Set(code)) total += Math.min(copies(code, c), copies(guess, c));
      return total;
    }
- exercise: play-mastermind
  name: leaves SIZE at another value
  passes: true
  source: |
    import { readLine } from "stepbook";
    const SIZE = 5;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    function playMastermind() {
      const code = Array.from({ length: SIZE }, randomChar);
      for (let turn = 1; ; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("You win!");
      }
    }
- exercise: play-mastermind
  name: stops after twenty guesses
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    function playMastermind() {
      const code = Array.from({ length: SIZE }, randomChar);
      for (let turn = 1; turn <= 20; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("You win!");
      }
    }
- exercise: play-mastermind
  name: fills the code with one letter
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    function playMastermind() {
      const code = Array(SIZE).fill(randomChar());
      for (let turn = 1; ; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("You win!");
      }
    }
- exercise: play-mastermind
  name: never uses the last letter
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * (LETTERS - 1)));
    function playMastermind() {
      const code = Array.from({ length: SIZE }, randomChar);
      for (let turn = 1; ; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("You win!");
      }
    }
- exercise: guess-limit
  name: says game over to winner and loser alike
  passes: true
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    const MAX_GUESSES = 10;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    function playMastermind() {
      const code = Array.from({ length: SIZE }, randomChar);
      for (let turn = 1; turn <= MAX_GUESSES; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("Game over. You broke it with " + turn + " out of " + MAX_GUESSES);
      }
      console.log("Game over. You did not win");
    }
- exercise: guess-limit
  name: has the two messages the wrong way round
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    const MAX_GUESSES = 10;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    function playMastermind() {
      const code = Array.from({ length: SIZE }, randomChar);
      for (let turn = 1; turn <= MAX_GUESSES; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("You lost.");
      }
      console.log("You won!");
    }
- exercise: guess-limit
  name: always has the same code
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    const MAX_GUESSES = 10;
    const randomChar = () => String.fromCharCode(65 + Math.floor(0.5 * LETTERS));
    function playMastermind() {
      const code = Array.from({ length: SIZE }, randomChar);
      for (let turn = 1; turn <= MAX_GUESSES; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("You win!");
      }
      console.log("You lose.");
    }
- exercise: guess-limit
  name: ignores SIZE
  passes: false
  source: |
    import { readLine } from "stepbook";
    const SIZE = 4;
    const LETTERS = 6;
    const MAX_GUESSES = 10;
    const randomChar = () => String.fromCharCode(65 + Math.floor(Math.random() * LETTERS));
    function playMastermind() {
      const code = Array.from({ length: 4 }, randomChar);
      for (let turn = 1; turn <= MAX_GUESSES; turn++) {
        const guess = [...readLine("> ")];
        const left = [...code];
        for (const c of guess) if (left.includes(c)) left.splice(left.indexOf(c), 1);
        const placed = guess.filter((c, i) => c === code[i]).length;
        console.log(`Right letters: ${SIZE - left.length}, in the right place: ${placed}`);
        if (placed === SIZE) return console.log("You win!");
      }
      console.log("You lose.");
    }
- exercise: worst-case
  name: keeps its piles outside the function
  passes: false
  source: |
    import { score } from "../../score";
    const piles = {};
    function worstCase(possible, guess) {
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Math.max(...Object.values(piles));
    }
- exercise: worst-case
  name: sorts the sizes as text
  passes: false
  source: |
    import { score } from "../../score";
    function worstCase(possible, guess) {
      const piles = {};
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Object.values(piles).sort().pop();
    }
- exercise: best-guess
  name: returns a lone suspect that is not among the guesses
  passes: false
  source: |
    import { score } from "../../score";
    function worstCase(possible, guess) {
      const piles = {};
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Math.max(...Object.values(piles));
    }
    function bestGuess(possible, guesses) {
      if (possible.length === 1) return possible[0];
      const sizes = guesses.map((guess) => worstCase(possible, guess));
      return guesses[sizes.indexOf(Math.min(...sizes))];
    }
- exercise: best-guess
  name: starts from a worst case of 9
  passes: false
  source: |
    import { score } from "../../score";
    function worstCase(possible, guess) {
      const piles = {};
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Math.max(...Object.values(piles));
    }
    function bestGuess(possible, guesses) {
      const sizes = guesses.map((guess) => worstCase(possible, guess));
      return guesses[sizes.indexOf(Math.min(9, ...sizes))];
    }
- exercise: break-code
  name: breaks ties at random
  passes: true
  source: |
    import { score } from "../../score";
    function worstCase(possible, guess) {
      const piles = {};
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Math.max(...Object.values(piles));
    }
    function bestGuess(possible, guesses) {
      const sizes = guesses.map((guess) => worstCase(possible, guess));
      return guesses[sizes.indexOf(Math.min(...sizes))];
    }
    function breakCode(codes, secret, possible = codes) {
      const guess = bestGuess(possible, [possible[Math.floor(Math.random() * possible.length)], ...codes]);
      if (guess === secret) return [guess];
      const left = possible.filter((code) => score(code, guess) === score(secret, guess));
      return [guess, ...breakCode(codes, secret, left)];
    }
- exercise: break-code
  name: breaks ties by peeking
  passes: false
  source: |
    import { score } from "../../score";
    function worstCase(possible, guess) {
      const piles = {};
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Math.max(...Object.values(piles));
    }
    function bestGuess(possible, guesses) {
      const sizes = guesses.map((guess) => worstCase(possible, guess));
      return guesses[sizes.indexOf(Math.min(...sizes))];
    }
    function breakCode(codes, secret, possible = codes) {
      const guess = bestGuess(possible, [secret, ...codes]);
      if (guess === secret) return [guess];
      const left = possible.filter((code) => score(code, guess) === score(secret, guess));
      return [guess, ...breakCode(codes, secret, left)];
    }
- exercise: break-code
  name: chooses only among the suspects
  passes: false
  source: |
    import { score } from "../../score";
    function worstCase(possible, guess) {
      const piles = {};
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Math.max(...Object.values(piles));
    }
    function bestGuess(possible, guesses) {
      const sizes = guesses.map((guess) => worstCase(possible, guess));
      return guesses[sizes.indexOf(Math.min(...sizes))];
    }
    function breakCode(codes, secret, possible = codes) {
      const guess = bestGuess(possible, possible);
      if (guess === secret) return [guess];
      const left = possible.filter((code) => score(code, guess) === score(secret, guess));
      return [guess, ...breakCode(codes, secret, left)];
    }
- exercise: break-code
  name: always opens with AB
  passes: false
  source: |
    import { score } from "../../score";
    function worstCase(possible, guess) {
      const piles = {};
      for (const code of possible) piles[score(code, guess)] = (piles[score(code, guess)] ?? 0) + 1;
      return Math.max(...Object.values(piles));
    }
    function bestGuess(possible, guesses) {
      const sizes = guesses.map((guess) => worstCase(possible, guess));
      return guesses[sizes.indexOf(Math.min(...sizes))];
    }
    function breakCode(codes, secret, possible = codes) {
      const guess = possible === codes ? "AB" : bestGuess(possible, [...possible, ...codes]);
      if (guess === secret) return [guess];
      const left = possible.filter((code) => score(code, guess) === score(secret, guess));
      return [guess, ...breakCode(codes, secret, left)];
    }
- exercise: bird-sort
  name: compares only the first four letters
  passes: false
  source: |
    function sortWords(words) {
      const key = (word) => String.fromCharCode(word.length) + word.slice(0, 4);
      for (let i = 0; i < words.size; i++)
        for (let j = i + 1; j < words.size; j++) {
          const [x, y] = [words.get(i), words.get(j)];
          if (key(y) < key(x)) { words.set(i, y); words.set(j, x); }
        }
    }
- exercise: bird-search
  name: keeps what it found outside the function
  passes: false
  source: |
    const found = [];
    function wordsOfLength(words, length) {
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found;
    }
- exercise: bird-marks
  name: keeps its marks outside the function
  passes: false
  source: |
    let marks = "";
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      for (let i = 0; i < guess.length; i++) {
        const at = spare.indexOf(guess[i]);
        marks += guess[i] === secret[i] ? "O" : at < 0 ? "-" : (spare.splice(at, 1), "X");
      }
      return marks;
    }
- exercise: bird-game
  name: frees the words as soon as it has a secret
  passes: true
  source: |
    import { exit, readFile, readLine } from "stepbook";
    import { DynamicArray } from "stepbook/algorithms/dynamic-array";
    function loadWords(name) {
      const words = new DynamicArray();
      for (const word of readFile(name).match(/\S+/g)) words.push(word);
      return words;
    }
    function sortWords({ data: a, size }) {
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++)
          if (a[j].padStart(30) < a[i].padStart(30)) [a[i], a[j]] = [a[j], a[i]];
    }
    function wordsOfLength(words, length) {
      const found = [];
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found;
    }
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      const mark = (at) => (at < 0 ? "-" : (spare.splice(at, 1), "X"));
      return guess.replace(/./g, (c, i) => (c === secret[i] ? "O" : mark(spare.indexOf(c))));
    }
    const paint = (text) => `\x1b[32m${text}\x1b[0m`;
    const words = loadWords(readLine("File: "));
    sortWords(words);
    const lengths = words.data.slice(0, words.size).map((word) => word.length);
    let pool = [];
    while (!pool.length) pool = wordsOfLength(words, Number(readLine(`Length (${lengths}): `)));
    words.dispose();
    const secret = pool[Math.floor(Math.random() * pool.length)];
    let [known, absent, rounds] = ["_".repeat(secret.length), "", 0];
    while (known !== "won") {
      const guess = readLine(`Rounds ${rounds}, missing ${absent}\n${paint(known)}\n> `) || exit();
      if (guess.length !== secret.length) continue;
      rounds++;
      console.log(`${paint(guess)}\n${markGuess(secret, guess)}`);
      known = guess === secret ? "won" : known.replace(/_/g, (c, i) => (guess[i] === secret[i] ? secret[i] : c));
      for (const c of guess) if (!(secret + absent).includes(c)) absent += c;
    }
    console.log("Guesses:", rounds);
- exercise: bird-game
  name: has a sort that does nothing
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    import { DynamicArray } from "stepbook/algorithms/dynamic-array";
    function loadWords(name) {
      const words = new DynamicArray();
      for (const word of readFile(name).match(/\S+/g)) words.push(word);
      return words;
    }
    function sortWords({ data: a, size }) {
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++)
          if (a[j].padStart(30) < a[i].padStart(30)) ;
    }
    function wordsOfLength(words, length) {
      const found = [];
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found;
    }
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      const mark = (at) => (at < 0 ? "-" : (spare.splice(at, 1), "X"));
      return guess.replace(/./g, (c, i) => (c === secret[i] ? "O" : mark(spare.indexOf(c))));
    }
    const paint = (text) => `\x1b[32m${text}\x1b[0m`;
    const words = loadWords(readLine("File: "));
    sortWords(words);
    const lengths = words.data.slice(0, words.size).map((word) => word.length);
    let pool = [];
    while (!pool.length) pool = wordsOfLength(words, Number(readLine(`Length (${lengths}): `)));
    words.dispose();
    const secret = pool[Math.floor(Math.random() * pool.length)];
    let [known, absent, rounds] = ["_".repeat(secret.length), "", 0];
    while (known !== "won") {
      const guess = readLine(`Rounds ${rounds}, missing ${absent}\n${paint(known)}\n> `) || exit();
      if (guess.length !== secret.length) continue;
      rounds++;
      console.log(`${paint(guess)}\n${markGuess(secret, guess)}`);
      known = guess === secret ? "won" : known.replace(/_/g, (c, i) => (guess[i] === secret[i] ? secret[i] : c));
      for (const c of guess) if (!(secret + absent).includes(c)) absent += c;
    }
    console.log("Guesses:", rounds);
- exercise: bird-game
  name: has no colours
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    import { DynamicArray } from "stepbook/algorithms/dynamic-array";
    function loadWords(name) {
      const words = new DynamicArray();
      for (const word of readFile(name).match(/\S+/g)) words.push(word);
      return words;
    }
    function sortWords({ data: a, size }) {
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++)
          if (a[j].padStart(30) < a[i].padStart(30)) [a[i], a[j]] = [a[j], a[i]];
    }
    function wordsOfLength(words, length) {
      const found = [];
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found;
    }
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      const mark = (at) => (at < 0 ? "-" : (spare.splice(at, 1), "X"));
      return guess.replace(/./g, (c, i) => (c === secret[i] ? "O" : mark(spare.indexOf(c))));
    }
    const paint = (text) => text;
    const words = loadWords(readLine("File: "));
    sortWords(words);
    const lengths = words.data.slice(0, words.size).map((word) => word.length);
    let pool = [];
    while (!pool.length) pool = wordsOfLength(words, Number(readLine(`Length (${lengths}): `)));
    words.dispose();
    const secret = pool[Math.floor(Math.random() * pool.length)];
    let [known, absent, rounds] = ["_".repeat(secret.length), "", 0];
    while (known !== "won") {
      const guess = readLine(`Rounds ${rounds}, missing ${absent}\n${paint(known)}\n> `) || exit();
      if (guess.length !== secret.length) continue;
      rounds++;
      console.log(`${paint(guess)}\n${markGuess(secret, guess)}`);
      known = guess === secret ? "won" : known.replace(/_/g, (c, i) => (guess[i] === secret[i] ? secret[i] : c));
      for (const c of guess) if (!(secret + absent).includes(c)) absent += c;
    }
    console.log("Guesses:", rounds);
- exercise: bird-game
  name: never uses a copy up
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    import { DynamicArray } from "stepbook/algorithms/dynamic-array";
    function loadWords(name) {
      const words = new DynamicArray();
      for (const word of readFile(name).match(/\S+/g)) words.push(word);
      return words;
    }
    function sortWords({ data: a, size }) {
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++)
          if (a[j].padStart(30) < a[i].padStart(30)) [a[i], a[j]] = [a[j], a[i]];
    }
    function wordsOfLength(words, length) {
      const found = [];
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found;
    }
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      const mark = (at) => (at < 0 ? "-" : "X");
      return guess.replace(/./g, (c, i) => (c === secret[i] ? "O" : mark(spare.indexOf(c))));
    }
    const paint = (text) => `\x1b[32m${text}\x1b[0m`;
    const words = loadWords(readLine("File: "));
    sortWords(words);
    const lengths = words.data.slice(0, words.size).map((word) => word.length);
    let pool = [];
    while (!pool.length) pool = wordsOfLength(words, Number(readLine(`Length (${lengths}): `)));
    words.dispose();
    const secret = pool[Math.floor(Math.random() * pool.length)];
    let [known, absent, rounds] = ["_".repeat(secret.length), "", 0];
    while (known !== "won") {
      const guess = readLine(`Rounds ${rounds}, missing ${absent}\n${paint(known)}\n> `) || exit();
      if (guess.length !== secret.length) continue;
      rounds++;
      console.log(`${paint(guess)}\n${markGuess(secret, guess)}`);
      known = guess === secret ? "won" : known.replace(/_/g, (c, i) => (guess[i] === secret[i] ? secret[i] : c));
      for (const c of guess) if (!(secret + absent).includes(c)) absent += c;
    }
    console.log("Guesses:", rounds);
- exercise: bird-game
  name: never picks the last of three
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    import { DynamicArray } from "stepbook/algorithms/dynamic-array";
    function loadWords(name) {
      const words = new DynamicArray();
      for (const word of readFile(name).match(/\S+/g)) words.push(word);
      return words;
    }
    function sortWords({ data: a, size }) {
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++)
          if (a[j].padStart(30) < a[i].padStart(30)) [a[i], a[j]] = [a[j], a[i]];
    }
    function wordsOfLength(words, length) {
      const found = [];
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found;
    }
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      const mark = (at) => (at < 0 ? "-" : (spare.splice(at, 1), "X"));
      return guess.replace(/./g, (c, i) => (c === secret[i] ? "O" : mark(spare.indexOf(c))));
    }
    const paint = (text) => `\x1b[32m${text}\x1b[0m`;
    const words = loadWords(readLine("File: "));
    sortWords(words);
    const lengths = words.data.slice(0, words.size).map((word) => word.length);
    let pool = [];
    while (!pool.length) pool = wordsOfLength(words, Number(readLine(`Length (${lengths}): `)));
    words.dispose();
    const secret = pool[Math.floor(Math.random() * Math.min(2, pool.length))];
    let [known, absent, rounds] = ["_".repeat(secret.length), "", 0];
    while (known !== "won") {
      const guess = readLine(`Rounds ${rounds}, missing ${absent}\n${paint(known)}\n> `) || exit();
      if (guess.length !== secret.length) continue;
      rounds++;
      console.log(`${paint(guess)}\n${markGuess(secret, guess)}`);
      known = guess === secret ? "won" : known.replace(/_/g, (c, i) => (guess[i] === secret[i] ? secret[i] : c));
      for (const c of guess) if (!(secret + absent).includes(c)) absent += c;
    }
    console.log("Guesses:", rounds);
- exercise: bird-game
  name: filters inside wordsOfLength
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    import { DynamicArray } from "stepbook/algorithms/dynamic-array";
    function loadWords(name) {
      const words = new DynamicArray();
      for (const word of readFile(name).match(/\S+/g)) words.push(word);
      return words;
    }
    function sortWords({ data: a, size }) {
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++)
          if (a[j].padStart(30) < a[i].padStart(30)) [a[i], a[j]] = [a[j], a[i]];
    }
    function wordsOfLength(words, length) {
      const found = [];
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found.filter(Boolean);
    }
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      const mark = (at) => (at < 0 ? "-" : (spare.splice(at, 1), "X"));
      return guess.replace(/./g, (c, i) => (c === secret[i] ? "O" : mark(spare.indexOf(c))));
    }
    const paint = (text) => `\x1b[32m${text}\x1b[0m`;
    const words = loadWords(readLine("File: "));
    sortWords(words);
    const lengths = words.data.slice(0, words.size).map((word) => word.length);
    let pool = [];
    while (!pool.length) pool = wordsOfLength(words, Number(readLine(`Length (${lengths}): `)));
    words.dispose();
    const secret = pool[Math.floor(Math.random() * pool.length)];
    let [known, absent, rounds] = ["_".repeat(secret.length), "", 0];
    while (known !== "won") {
      const guess = readLine(`Rounds ${rounds}, missing ${absent}\n${paint(known)}\n> `) || exit();
      if (guess.length !== secret.length) continue;
      rounds++;
      console.log(`${paint(guess)}\n${markGuess(secret, guess)}`);
      known = guess === secret ? "won" : known.replace(/_/g, (c, i) => (guess[i] === secret[i] ? secret[i] : c));
      for (const c of guess) if (!(secret + absent).includes(c)) absent += c;
    }
    console.log("Guesses:", rounds);
- exercise: bird-game
  name: filters inside an arrow function
  passes: false
  source: |
    import { exit, readFile, readLine } from "stepbook";
    import { DynamicArray } from "stepbook/algorithms/dynamic-array";
    function loadWords(name) {
      const words = new DynamicArray();
      for (const word of readFile(name).match(/\S+/g)) words.push(word);
      return words;
    }
    function sortWords({ data: a, size }) {
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++)
          if (a[j].padStart(30) < a[i].padStart(30)) [a[i], a[j]] = [a[j], a[i]];
    }
    const wordsOfLength = (words, length) => {
      const found = [];
      for (let i = 0; i < words.size; i++) if (words.get(i).length === length) found.push(words.get(i));
      return found.filter(Boolean);
    }
    function markGuess(secret, guess) {
      const spare = [...secret].filter((c, i) => c !== guess[i]);
      const mark = (at) => (at < 0 ? "-" : (spare.splice(at, 1), "X"));
      return guess.replace(/./g, (c, i) => (c === secret[i] ? "O" : mark(spare.indexOf(c))));
    }
    const paint = (text) => `\x1b[32m${text}\x1b[0m`;
    const words = loadWords(readLine("File: "));
    sortWords(words);
    const lengths = words.data.slice(0, words.size).map((word) => word.length);
    let pool = [];
    while (!pool.length) pool = wordsOfLength(words, Number(readLine(`Length (${lengths}): `)));
    words.dispose();
    const secret = pool[Math.floor(Math.random() * pool.length)];
    let [known, absent, rounds] = ["_".repeat(secret.length), "", 0];
    while (known !== "won") {
      const guess = readLine(`Rounds ${rounds}, missing ${absent}\n${paint(known)}\n> `) || exit();
      if (guess.length !== secret.length) continue;
      rounds++;
      console.log(`${paint(guess)}\n${markGuess(secret, guess)}`);
      known = guess === secret ? "won" : known.replace(/_/g, (c, i) => (guess[i] === secret[i] ? secret[i] : c));
      for (const c of guess) if (!(secret + absent).includes(c)) absent += c;
    }
    console.log("Guesses:", rounds);
