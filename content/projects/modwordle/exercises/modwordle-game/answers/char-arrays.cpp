#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <iostream>
using namespace std;

int main() {
  char name[80], words[200][5], guess[80];
  cout << "Enter the filename of the word database? ";
  cin >> name;
  ifstream in(name);
  if (!in.good()) {
    cout << "Unable to open " << name << " file.\n"
         << "Terminating the program...\n";
    return 1;
  }
  int count = 0;
  while (count < 200 && in >> words[count]) count++;
  srand((unsigned)time(NULL));
  char* word = words[rand() % count];
  cout << "Initiating modWordle\nWord: " << word << "\n";
  for (int turn = 1; turn <= 5; turn++) {
    cout << "Guess " << turn << ": ";
    cin >> guess;
    if (strlen(guess) != 4) {
      cout << "Invalid length!\n";
      turn--;
      continue;
    }
    cout << "Progress: ";
    for (int i = 0; i < 4; i++)
      cout << (guess[i] == word[i] ? word[i] : '*');
    cout << "\n";
    if (strcmp(guess, word) == 0) {
      cout << "You win!! You guessed the word in " << turn
           << " attempts.\n";
      return 0;
    }
  }
  cout << "Sorry, it was " << word << "\n";
  return 1;
}
