// Stepbook notebook, format 2: Read and write a file

// %% [markdown]
// This reads `marks.txt`, which is attached under **Files**.
// The file that it writes appears below its output.

// %% [program] main.cpp
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

int main() {
  ifstream in("marks.txt");
  if (!in) {
    cout << "Cannot open marks.txt" << endl;
    return 1;
  }

  ofstream out("passed.txt");
  string name;
  int mark;
  int passes = 0;
  while (in >> name >> mark) {
    if (mark >= 50) {
      out << name << endl;
      passes++;
    }
  }
  cout << passes << " passed." << endl;
  return 0;
}

// %% [file] marks.txt
// Ada 91
// Brian 48
// Grace 77
// Linus 53
