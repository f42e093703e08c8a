// Stepbook notebook, format 2: Read until the end

// %% [markdown]
// `cin` asks in the console. Type some numbers, then press
// **End input** or Ctrl+D. What happens if you type a word?

// %% [program] main.cpp
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
  double total = 0;
  int count = 0;
  double number;

  cout << "Enter some numbers:" << endl;
  while (cin >> number) {
    total += number;
    count++;
  }

  if (count == 0) {
    cout << "There were none." << endl;
  } else {
    cout << fixed << setprecision(2);
    cout << "Mean: " << total / count << endl;
  }
  return 0;
}

