#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

// Homework 3B, by Gus
const int MAX_TRIES = 5;

std::string progress(std::string a, std::string b)
{
    std::string hint = "****";
    for (int x = 0; x < 4; x++)
        if (a[x] == b[x])
            hint[x] = a[x];   // reveal it
    return hint;
}

/* Picks the word. */
std::string random_word(std::string path)
{
    std::ifstream reader;
    reader.open(path);
    if (reader.fail())
    {
        std::cout << "Unable to open " << path << " file." << "\n";
        std::cout << "Terminating the program..." << "\n";
        exit(0);
    }
    std::string text;
    int size = 0;
    while (reader >> text) size++;
    reader.close();
    int target = rand() % size + 1;
    reader.open(path);
    for (int x = 0; x < target; x++) reader >> text;
    reader.close();
    return text;
}

int main()
{
    std::cout << "Enter the filename of the word database? ";
    std::string path;
    getline(std::cin, path);
    srand(time(0));
    std::string hidden = random_word(path);
    std::cout << "Initiating modWordle" << "\n";
    std::cout << "Word: " << hidden << "\n";
    bool done = false;
    int n = 0;
    std::string typed;
    while (not done and n < MAX_TRIES)
    {
        std::cout << "Guess " << n + 1 << ": ";
        std::cin >> typed;
        if (typed.size() == 4)
        {
            n++;
            std::cout << "Progress: " << progress(hidden, typed) << "\n";
            if (typed == hidden) done = true;
        }
        else std::cout << "Wrong length." << "\n";
    }
    if (done) std::cout << "You win!! You guessed the word in " << n << " attempts." << "\n";
    else std::cout << "No more tries, you lose: " << hidden << "\n";
    return 0;
}
