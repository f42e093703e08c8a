#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

const int ATTEMPTS = 5;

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

std::string progress(const std::string& secret,
                     const std::string& guess) {
  std::string shown(secret.size(), '*');
  for (std::size_t i = 0; i < secret.size(); i++) {
    if (guess[i] == secret[i]) {
      shown[i] = secret[i];
    }
  }
  return shown;
}

void play(const std::string& secret) {
  int attempt = 1;
  while (attempt <= ATTEMPTS) {
    std::cout << "Guess " << attempt << ": ";
    std::string guess;
    if (!std::getline(std::cin, guess)) {
      return;  // There is no more input.
    }
    if (guess.size() != secret.size()) {
      std::cout << "Type " << secret.size()
                << " letters.\n";
      continue;
    }
    std::cout << "Progress: " << progress(secret, guess)
              << "\n";
    if (guess == secret) {
      std::string noun =
          attempt == 1 ? "attempt" : "attempts";
      std::cout << "You win!! You guessed the word in "
                << attempt << " " << noun << ".\n";
      return;
    }
    attempt++;
  }
  std::cout << "You lose. The word was " << secret
            << ".\n";
}

int main() {
  std::srand(std::time(nullptr));
  std::string filename;
  std::cout
      << "Enter the filename of the word database? ";
  std::getline(std::cin, filename);
  std::string secret = random_word(filename);
  std::cout << "Initiating modWordle\n";
  std::cout << "Word: " << secret << "\n";
  play(secret);
}
