#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <string>

std::string random_word(const std::string& filename) {
  static std::mt19937 engine(std::random_device{}());
  std::ifstream in;
  in.open(filename.c_str());
  if (!in.is_open()) {
    std::cerr << "Unable to open " + filename + " file.\n"
              << "Terminating the program..." << std::endl;
    std::exit(1);
  }
  std::string line;
  int count = 0;
  while (std::getline(in, line)) count++;
  in.clear();
  in.seekg(0);
  std::uniform_int_distribution<int> pick(1, count);
  for (int n = pick(engine); n > 0; n--) getline(in, line);
  return line;
}
