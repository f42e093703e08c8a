#include <cctype>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <vector>

using std::cout;
using std::string;

struct DynamicArray {
  int size = 0;
  int capacity = 1;
  string* data = new string[1];

  void push(const string& word) {
    if (size == capacity) {
      capacity *= 2;
      string* fresh = new string[capacity];
      for (int i = 0; i < size; i++) {
        fresh[i] = data[i];
      }
      delete[] data;
      data = fresh;
    }
    data[size] = word;
    size++;
  }

  void dispose() {
    delete[] data;
    data = nullptr;
    size = 0;
    capacity = 0;
  }
};

int lengthOf(const string& word) {
  return static_cast<int>(word.size());
}

string lowerCase(string text) {
  for (char& c : text) {
    c = std::tolower(static_cast<unsigned char>(c));
  }
  return text;
}

// Gives an empty line once there is no more input.
string readLine(const string& prompt) {
  cout << prompt;
  string line;
  std::getline(std::cin, line);
  return line;
}

DynamicArray loadWords(const string& filename) {
  std::ifstream file(filename);
  if (!file) {
    cout << "Unable to open " << filename << " file.\n";
    std::exit(0);
  }
  DynamicArray words;
  string word;
  while (file >> word) {
    words.push(lowerCase(word));
  }
  return words;
}

bool comesBefore(const string& x, const string& y) {
  if (x.size() != y.size()) {
    return x.size() < y.size();
  }
  return x < y;
}

// Shell sort: quick enough for thousands of words.
void sortWords(DynamicArray& words) {
  string* a = words.data;
  int gap = words.size;
  while (gap > 1) {
    gap = (gap + 1) / 3;
    for (int i = gap; i < words.size; i++) {
      string word = a[i];
      int j = i;
      while (j >= gap && comesBefore(word, a[j - gap])) {
        a[j] = a[j - gap];
        j -= gap;
      }
      a[j] = word;
    }
  }
}

// The index of the first word that is at least this long.
int firstOfLength(const DynamicArray& words, int length) {
  int lo = 0;
  int hi = words.size;
  while (lo < hi) {
    int mid = lo + (hi - lo) / 2;
    if (lengthOf(words.data[mid]) < length) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}

std::vector<string> wordsOfLength(
    const DynamicArray& words, int length) {
  int from = firstOfLength(words, length);
  int to = firstOfLength(words, length + 1);
  std::vector<string> found;
  for (int i = from; i < to; i++) {
    found.push_back(words.data[i]);
  }
  return found;
}

string markGuess(const string& secret,
                 const string& guess) {
  string marks(secret.size(), '-');
  string spare;
  for (int i = 0; i < lengthOf(secret); i++) {
    if (guess[i] == secret[i]) {
      marks[i] = 'O';
    } else {
      spare += secret[i];
    }
  }
  for (int i = 0; i < lengthOf(guess); i++) {
    std::size_t at = spare.find(guess[i]);
    if (marks[i] == '-' && at != string::npos) {
      marks[i] = 'X';
      spare.erase(at, 1);
    }
  }
  return marks;
}

// Green for the mark O, yellow for X, and plain for -.
string paint(char letter, char mark) {
  string text(1, letter);
  if (mark == 'O') return "\x1b[32m" + text + "\x1b[0m";
  if (mark == 'X') return "\x1b[33m" + text + "\x1b[0m";
  return text;
}

// Prints strings or characters with spaces between.
template <typename Items>
void printSpaced(const Items& items) {
  string gap = "";
  for (const auto& item : items) {
    cout << gap << item;
    gap = " ";
  }
  cout << "\n";
}

// Gives an empty word if the input ends first.
string chooseWord(const DynamicArray& words) {
  int longest = lengthOf(words.data[words.size - 1]);
  while (std::cin) {
    string line = readLine("Word length: ");
    char* rest;
    long length = std::strtol(line.c_str(), &rest, 10);
    bool whole = *rest == '\0';
    if (!whole || length < 1 || length > longest) {
      cout << "Type a number from 1 to " << longest
           << ".\n";
      continue;
    }
    auto found = wordsOfLength(words, length);
    if (!found.empty()) {
      return found[std::rand() % found.size()];
    }
    cout << "The lengths are:";
    for (int n = 1; n <= longest; n++) {
      if (!wordsOfLength(words, n).empty()) {
        cout << " " << n;
      }
    }
    cout << "\n";
  }
  return "";
}

void showGuess(const string& guess, const string& marks) {
  std::vector<string> letters;
  for (int i = 0; i < lengthOf(guess); i++) {
    letters.push_back(paint(guess[i], marks[i]));
  }
  printSpaced(letters);
  printSpaced(marks);
}

void showWord(const string& known) {
  std::vector<string> letters;
  for (char letter : known) {
    char mark = letter == '_' ? '-' : 'O';
    letters.push_back(paint(letter, mark));
  }
  printSpaced(letters);
}

void play(const string& secret) {
  string known(secret.size(), '_');
  std::set<char> absent;
  int rounds = 0;
  while (true) {
    cout << "Rounds played: " << rounds << "\n";
    cout << "Not in the word: ";
    printSpaced(absent);
    showWord(known);

    string guess = lowerCase(readLine("Guess: "));
    while (guess != "" && guess.size() != secret.size()) {
      cout << "Type " << secret.size() << " letters.\n";
      guess = lowerCase(readLine("Guess: "));
    }
    if (guess == "") {
      cout << "The word was " << secret << ".\n";
      return;
    }

    rounds++;
    string marks = markGuess(secret, guess);
    showGuess(guess, marks);
    if (guess == secret) {
      cout << "You win! Guesses: " << rounds << "\n";
      return;
    }
    for (int i = 0; i < lengthOf(guess); i++) {
      if (marks[i] == 'O') {
        known[i] = guess[i];
      } else if (secret.find(guess[i]) == string::npos) {
        absent.insert(guess[i]);
      }
    }
  }
}

int main() {
  std::srand(std::time(nullptr));
  DynamicArray words = loadWords(readLine("Word file: "));
  if (words.size == 0) {
    cout << "That file has no words.\n";
  } else {
    sortWords(words);
    play(chooseWord(words));
  }
  words.dispose();
}
