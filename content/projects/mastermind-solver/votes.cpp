#include <iostream>
#include <map>
#include <string>
using namespace std;

int main() {
  string votes[5] = {"owl", "wren", "owl", "crow", "owl"};

  map<string, int> counts;
  for (string bird : votes) {
    counts[bird]++;
  }

  for (auto [bird, count] : counts) {
    cout << bird << " " << count << endl;
  }
}
