- reason: The task says that the file may be trusted to exist.
  changes:
    - from: if (text === undefined) { console.log(`Unable to open ${filename} file.`); exit(); }
      to: ""
    - from: console.log(`Unable to open ${filename} file.`);
      to: ""
    - from: exit();
      to: ""
    - from: cout << "Unable to open " << filename << " file.\n";
      to: ""
    - from: exit(1);
      to: ""
    - from: exit(1);
      to: exit(2);
    - from: exit(1);
      to: exit(0);
- reason: The array still grows before it is too small.
  changes:
    - from: int capacity = 1;
      to: int capacity = 2;
    - from: capacity *= 2;
      to: capacity *= 3;
    - from: capacity *= 2;
      to: capacity += 2;
- reason: The lengths differ on this line.
  changes:
    - from: return x.length < y.length;
      to: return x.length <= y.length;
    - from: return x.length() < y.length();
      to: return x.length() <= y.length();
- reason: Equal words may stand in either order.
  changes:
    - from: return x < y;
      to: return x <= y;
- reason: A last pass with a gap of 0 puts each word back where it was.
  changes:
    - from: while (gap > 1) {
      to: while (gap >= 1) {
    - from: while (gap > 1) {
      to: while (gap > 0) {
- reason: The gaps still shrink, and still end at 1.
  changes:
    - from: gap = Math.floor((gap + 1) / 3);
      to: gap = Math.ceil((gap + 1) / 3);
    - from: gap = Math.floor((gap + 1) / 3);
      to: gap = Math.floor((gap + 2) / 3);
    - from: gap = Math.floor((gap + 1) / 3);
      to: gap = Math.floor((gap + 1) / 2);
    - from: gap = (gap + 1) / 3;
      to: gap = (gap + 2) / 3;
    - from: gap = (gap + 1) / 3;
      to: gap = (gap + 1) / 2;
- reason: The further turn only reads outside the guess. That gives `undefined`, which changes no mark and shows no letter.
  changes:
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = -1; i < guess.length; i++) {
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = 0; i <= guess.length; i++) {
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = -1; i < guess.length; i++) {
      nth: 2
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = 0; i <= guess.length; i++) {
      nth: 2
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = -1; i < guess.length; i++) {
      nth: 3
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = 0; i <= guess.length; i++) {
      nth: 3
- reason: No word has such a length, so the game names those that exist and asks again.
  changes:
    - from: if (!whole || length < 1 || length > longest) {
      to: if (!whole || length < 0 || length > longest) {
    - from: if (!whole || length < 1 || length > longest) {
      to: if (!whole || length < 1 && length > longest) {
    - from: if (!(in >> number) || in >> rest) return 0;
      to: if (!(in >> number) || in >> rest) return -1;
- reason: The lengths are still named, and one of the two prompts still asks for a length.
  changes:
    - from: 'cout << "Type one of these lengths: ";'
      to: ""
    - from: 'cout << "\nWord length: ";'
      to: ""
- reason: This line is reached only if the input ends, and the task says nothing of that.
  changes:
    - from: return "";
      to: ""
- reason: The line is still refused, and the prompt comes again. The task asks for no message.
  changes:
    - from: console.log(`Type a number from 1 to ${longest}.`);
      to: ""
    - from: console.log(`Type ${secret.length} letters.`);
      to: ""
    - from: cout << "Type " << length << " letters." << endl;
      to: ""
- reason: The task does not ask for capital letters to be accepted.
  changes:
    - from: letter = tolower(letter);
      to: ""
- reason: The wording and spacing are the student's.
  changes:
    - from: cout << "Not in the word:";
      to: ""
    - from: cout << endl;
      to: ""
      nth: 2
    - from: cout << endl;
      to: ""
      nth: 3
    - from: cout << endl;
      to: ""
      nth: 4
    - from: let lengths = "";
      to: let lengths = "?";
    - from: console.log(letters.join(" "));
      to: console.log(letters.join(""));
    - from: console.log(marks.split("").join(" "));
      to: console.log(marks.split("?").join(" "));
    - from: console.log(marks.split("").join(" "));
      to: console.log(marks.split("").join(""));
    - from: console.log(letters.join(" "));
      to: console.log(letters.join(""));
      nth: 2
    - from: const letters = [...absent].sort().join(" ");
      to: const letters = [...absent].sort().join("");
- reason: No word has the one further length, so it is not named.
  changes:
    - from: for (let n = 1; n <= longest; n++) {
      to: for (let n = 0; n <= longest; n++) {
    - from: for (let n = 1; n <= longest; n++) {
      to: for (let n = 1; n <= longest + 1; n++) {
    - from: for (int n = 1; n <= longest; n++) {
      to: for (int n = 0; n <= longest; n++) {
    - from: for (int n = 1; n <= longest; n++) {
      to: for (int n = 1; n <= longest + 1; n++) {
- reason: The letters placed are still in colour. Whether the blanks are is the student's choice.
  changes:
    - from: 'const mark = letter === "_" ? "-" : "O";'
      to: 'const mark = letter === "" ? "-" : "O";'
    - from: 'const mark = letter === "_" ? "-" : "O";'
      to: 'const mark = letter === "_" ? "" : "O";'
- reason: The line before has just asked for a guess of the right length.
  changes:
    - from: 'guess = readLine("Guess: ").toLowerCase();'
      to: guess = readLine("").toLowerCase();
- reason: The task does not ask for the word to be told to a player who gives up.
  changes:
    - from: console.log(`The word was ${secret}.`);
      to: ""
    - from: cout << "The word was " << secret << "." << endl;
      to: ""
- reason: The task says that the file may be trusted to hold a word.
  changes:
    - from: if (words.size === 0) {
      to: if (words.size === -1) {
    - from: console.log("That file has no words.");
      to: ""
    - from: console.log("That file has no words.");
      to: console.log("");
    - from: cout << "That file has no words." << endl;
      to: ""
    - from: if (size == 0) {
      to: if (size == -1) {
- reason: The further turn only reads the zero that ends each string, which C++ allows, and changes nothing that is shown.
  changes:
    - from: for (int i = 0; i < length; i++) {
      to: for (int i = 0; i <= length; i++) {
      nth: 2
    - from: for (int i = 0; i < length; i++) {
      to: for (int i = 0; i <= length; i++) {
      nth: 4
