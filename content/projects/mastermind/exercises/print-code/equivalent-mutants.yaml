- reason: The task is set for any value of the constants, and the checks give them their own.
  changes:
    - from: const SIZE = 4;
      to: const SIZE = 5;
    - from: const SIZE = 4;
      to: const SIZE = 3;
    - from: const int SIZE = 4;
      to: const int SIZE = 5;
    - from: const int SIZE = 4;
      to: const int SIZE = 3;
- reason: The layout of a code is the student's.
  changes:
    - from: console.log(code.join(" "));
      to: console.log(code.join(""));
    - from: cout << endl;
      to: ""
