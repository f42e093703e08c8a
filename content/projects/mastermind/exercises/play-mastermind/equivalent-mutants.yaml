- reason: The task is set for any value of the constants, and the checks give them their own.
  changes:
    - from: const SIZE = 4;
      to: const SIZE = 5;
    - from: const SIZE = 4;
      to: const SIZE = 3;
    - from: const LETTERS = 6;
      to: const LETTERS = 7;
    - from: const LETTERS = 6;
      to: const LETTERS = 5;
    - from: const int SIZE = 4;
      to: const int SIZE = 5;
    - from: const int SIZE = 4;
      to: const int SIZE = 3;
    - from: const int LETTERS = 6;
      to: const int LETTERS = 7;
    - from: const int LETTERS = 6;
      to: const int LETTERS = 5;
- reason: The prompt is left to the student, and `readInput` may have none.
  changes:
    - from: 'const line = readLine("Your guess: ");'
      to: const line = readLine("");
    - from: 'cout << "Your guess: ";'
      to: ""
- reason: The one further character is in no code, so it adds 0.
  changes:
    - from: for (let i = 0; i < LETTERS; i++) {
      to: for (let i = -1; i < LETTERS; i++) {
    - from: for (let i = 0; i < LETTERS; i++) {
      to: for (let i = 0; i <= LETTERS; i++) {
    - from: for (int i = 0; i < LETTERS; i++) {
      to: for (int i = -1; i < LETTERS; i++) {
    - from: for (int i = 0; i < LETTERS; i++) {
      to: for (int i = 0; i <= LETTERS; i++) {
- reason: The task does not ask for the code to be shown at the end.
  changes:
    - from: console.log(code.join(" "));
      to: ""
    - from: printCode(code);
      to: ""
    - from: for (int i = 0; i < SIZE; i++) {
      to: for (int i = 1; i < SIZE; i++) {
      nth: 4
    - from: for (int i = 0; i < SIZE; i++) {
      to: for (int i = 0; i > SIZE; i++) {
      nth: 4
    - from: cout << code[i] << " ";
      to: ""
    - from: cout << endl;
      to: ""
- reason: The layout of a code is the student's.
  changes:
    - from: console.log(code.join(" "));
      to: console.log(code.join(""));
- reason: "`readInput` fills every place before any is read."
  changes:
    - from: guess[i] = "?";
      to: ""
    - from: guess[i] = "?";
      to: guess[i] = "";
- reason: It is still less than SIZE, and the first guess replaces it.
  changes:
    - from: let inPlace = 0;
      to: let inPlace = -1;
    - from: int inPlace = 0;
      to: int inPlace = -1;
- reason: The task asks for no message after a win. The counts show that every letter is in place.
  changes:
    - from: console.log("You broke the code!");
      to: ""
    - from: console.log("You broke the code!");
      to: console.log("");
    - from: cout << "You broke the code!" << endl;
      to: ""
