// Stepbook notebook, format 2: A class in three files

// %% [markdown]
// The three tabs are one program. As you step, the code
// on show follows the run from file to file.

// %% [program] main.cpp view=memory
#include <iostream>
#include "account.h"
using namespace std;

int main() {
  Account account("Ada", 50);
  account.deposit(25);
  if (!account.withdraw(100)) {
    cout << "Not enough money." << endl;
  }
  account.print();
  return 0;
}

// %% [source] account.h
#ifndef ACCOUNT_H
#define ACCOUNT_H

#include <string>

class Account {
public:
  Account(std::string name, int amount);
  void deposit(int amount);
  bool withdraw(int amount);
  void print() const;

private:
  std::string owner;
  int balance;
};

#endif

// %% [source] account.cpp
#include "account.h"
#include <iostream>
using namespace std;

Account::Account(string name, int amount) {
  owner = name;
  balance = amount;
}

void Account::deposit(int amount) {
  balance += amount;
}

bool Account::withdraw(int amount) {
  if (amount > balance) {
    return false;
  }
  balance -= amount;
  return true;
}

void Account::print() const {
  cout << owner << " has " << balance << endl;
}

