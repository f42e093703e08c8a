#include <cctype>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

string* loadWords(string filename, int& size) {
  ifstream file(filename);
  if (!file) {
    cout << "Unable to open " << filename << " file.\n";
    exit(1);
  }
  int capacity = 1;
  string* words = new string[capacity];
  size = 0;
  string word;
  while (file >> word) {
    if (size == capacity) {
      capacity *= 2;
      string* larger = new string[capacity];
      for (int i = 0; i < size; i++) {
        larger[i] = words[i];
      }
      delete[] words;
      words = larger;
    }
    words[size] = word;
    size++;
  }
  return words;
}

bool comesBefore(string x, string y) {
  if (x.length() != y.length()) {
    return x.length() < y.length();
  }
  return x < y;
}

// Shell sort: quick enough for thousands of words.
void sortWords(string* words, int size) {
  int gap = size;
  while (gap > 1) {
    gap = (gap + 1) / 3;
    for (int i = gap; i < size; i++) {
      string word = words[i];
      int j = i;
      while (j >= gap &&
             comesBefore(word, words[j - gap])) {
        words[j] = words[j - gap];
        j -= gap;
      }
      words[j] = word;
    }
  }
}

// The index of the first word that is at least this long.
int firstOfLength(string* words, int size, int length) {
  int lo = 0;
  int hi = size;
  while (lo < hi) {
    int mid = (lo + hi) / 2;
    int letters = words[mid].length();
    if (letters < length) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  int from = firstOfLength(words, size, length);
  int to = firstOfLength(words, size, length + 1);
  vector<string> found;
  for (int i = from; i < to; i++) {
    found.push_back(words[i]);
  }
  return found;
}

string markGuess(string secret, string guess) {
  int length = secret.length();
  string marks(length, '-');
  string spare = "";
  for (int i = 0; i < length; i++) {
    if (guess[i] == secret[i]) {
      marks[i] = 'O';
    } else {
      spare += secret[i];
    }
  }
  for (int i = 0; i < length; i++) {
    size_t at = spare.find(guess[i]);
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

// Gives 0 if the line is anything but a whole number.
int wholeNumber(string line) {
  istringstream in(line);
  int number;
  string rest;
  if (!(in >> number) || in >> rest) return 0;
  return number;
}

// Gives an empty word if the input ends first.
string chooseWord(string* words, int size) {
  int longest = words[size - 1].length();
  string line;
  cout << "Word length: ";
  while (getline(cin, line)) {
    vector<string> found =
        wordsOfLength(words, size, wholeNumber(line));
    if (!found.empty()) {
      return found[rand() % found.size()];
    }
    cout << "Type one of these lengths: ";
    for (int n = 1; n <= longest; n++) {
      if (!wordsOfLength(words, size, n).empty()) {
        cout << n << " ";
      }
    }
    cout << "\nWord length: ";
  }
  return "";
}

// Gives an empty guess if the player gives up.
string readGuess(int length) {
  while (true) {
    cout << "Guess: ";
    string guess;
    getline(cin, guess);
    for (char& letter : guess) {
      letter = tolower(letter);
    }
    int letters = guess.length();
    if (letters == 0 || letters == length) {
      return guess;
    }
    cout << "Type " << length << " letters." << endl;
  }
}

void showGuess(string guess, string marks) {
  int length = guess.length();
  for (int i = 0; i < length; i++) {
    cout << paint(guess[i], marks[i]) << " ";
  }
  cout << endl;
  for (char mark : marks) {
    cout << mark << " ";
  }
  cout << endl;
}

void showRound(int rounds, string absent, string known) {
  cout << "Rounds played: " << rounds << endl;
  cout << "Not in the word:";
  for (char letter = 'a'; letter <= 'z'; letter++) {
    if (absent.find(letter) != string::npos) {
      cout << " " << letter;
    }
  }
  cout << endl;
  for (char letter : known) {
    cout << paint(letter, letter == '_' ? '-' : 'O') << " ";
  }
  cout << endl;
}

void play(string secret) {
  int length = secret.length();
  string known(length, '_');
  string absent = "";
  int rounds = 0;
  while (true) {
    showRound(rounds, absent, known);
    string guess = readGuess(length);
    if (guess == "") {
      cout << "The word was " << secret << "." << endl;
      return;
    }

    rounds++;
    string marks = markGuess(secret, guess);
    showGuess(guess, marks);
    if (guess == secret) {
      cout << "You win! Guesses: " << rounds << endl;
      return;
    }
    for (int i = 0; i < length; i++) {
      if (marks[i] == 'O') {
        known[i] = guess[i];
      } else if (secret.find(guess[i]) == string::npos) {
        absent += guess[i];
      }
    }
  }
}

int main() {
  srand(time(0));
  cout << "Word file: ";
  string filename;
  getline(cin, filename);
  int size;
  string* words = loadWords(filename, size);
  if (size == 0) {
    cout << "That file has no words." << endl;
  } else {
    sortWords(words, size);
    play(chooseWord(words, size));
  }
  delete[] words;
}
