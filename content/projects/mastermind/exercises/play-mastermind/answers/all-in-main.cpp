#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

int main() {
  srand(time(NULL));
  string code, guess;
  while (code.size() < SIZE) code += 'A' + rand() % LETTERS;
  while (guess != code && cin >> guess) {
    int placed = 0, right = 0, spare[26] = {};
    for (char c : code) spare[c - 'A']++;
    for (int i = 0; i < SIZE; i++) {
      placed += guess[i] == code[i];
      right += spare[guess[i] - 'A']-- > 0;
    }
    cout << "Right letters: " << right
         << ", in the right place: " << placed << '\n';
  }
}
