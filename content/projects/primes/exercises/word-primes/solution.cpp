#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

std::string random_word(const std::string& filename) {
  std::ifstream file(filename);
  if (!file) {
    std::cout << "Unable to open " << filename
              << " file.\n";
    std::cout << "Terminating the program...\n";
    std::exit(0);
  }
  std::vector<std::string> words;
  std::string word;
  while (file >> word) {
    words.push_back(word);
  }
  if (words.empty()) {
    return "";
  }
  return words[std::rand() % words.size()];
}

int word_value(const std::string& word) {
  if (word.empty()) {
    return 0;
  }
  return word.front() + word.back() - 194;
}

bool is_prime(int n) {
  if (n < 2) {
    return false;
  }
  for (int d = 2; d * d <= n; d++) {
    if (n % d == 0) {
      return false;
    }
  }
  return true;
}

int main() {
  std::srand(std::time(nullptr));
  std::string filename;
  std::cout
      << "Enter the filename of the word database? ";
  std::getline(std::cin, filename);
  std::string word = random_word(filename);
  int value = word_value(word);
  std::cout << "Selected word = " << word << "\n";
  std::cout << "Integer value of the word " << word
            << " = " << value << "\n";
  std::cout << "Expected prime numbers = ";
  for (int n = 0; n <= value; n++) {
    if (is_prime(n)) {
      std::cout << n << ", ";
    }
  }
  std::cout << "\n";
}
