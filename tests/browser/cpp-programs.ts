/** Asks for an index, and does not check it. */
export const SCORES = `#include <iostream>
using namespace std;

int main() {
  int scores[3] = {70, 80, 90};
  int index;
  cout << "Which? ";
  while (cin >> index) {
    cout << "Score: " << scores[index] << endl;
  }
  cout << "Bye" << endl;
  return 0;
}
`;

export const MISSPELT = SCORES.replace("scores[index]", "scroes[index]");

export const ENDLESS = "int main() {\n  int n = 0;\n  while (true) n = 1 - n;\n}\n";
