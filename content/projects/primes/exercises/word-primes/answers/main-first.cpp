#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

string random_word(string);
bool prime(int);

int main() {
  string name;
  cout << "Enter the filename of the word database? ";
  cin >> name;
  string w = random_word(name);
  int v = int(w.at(0)) + int(w.at(w.size() - 1)) - 194;
  cout << "Selected word = " << w << "\n"
       << "Integer value of the word " << w << " = " << v
       << "\nExpected prime numbers = ";
  for (int i = 2; i <= v; ++i)
    if (prime(i)) cout << i << ", ";
  return 0;
}

bool prime(int n) {
  for (int i = 2; i <= sqrt(n); ++i)
    if (n % i == 0) return false;
  return true;
}

string random_word(string name) {
  fstream in(name, ios::in);
  if (in.fail()) {
    cout << "Unable to open " << name << " file." << endl
         << "Terminating the program..." << endl;
    exit(EXIT_FAILURE);
  }
  vector<string> all;
  for (string line; getline(in, line);) all.push_back(line);
  in.close();
  mt19937 engine(random_device{}());
  uniform_int_distribution<size_t> pick(0, all.size() - 1);
  return all[pick(engine)];
}
