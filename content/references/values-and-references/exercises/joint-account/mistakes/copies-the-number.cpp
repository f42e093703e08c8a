struct Account {
  int balance;
};

Account ann = {100};
Account ben = ann;
Account cal = {100};
