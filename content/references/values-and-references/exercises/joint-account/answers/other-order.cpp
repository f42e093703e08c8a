struct Account {
  int balance;
};

Account joint{100};
Account cal = joint;
Account &ben = joint, &ann = joint;
