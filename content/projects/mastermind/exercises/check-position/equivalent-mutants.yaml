- reason: The task is set for any value of the constants, and the checks give them their own.
  changes:
    - from: const SIZE = 4;
      to: const SIZE = 5;
    - from: const SIZE = 4;
      to: const SIZE = 3;
    - from: const LETTERS = 6;
      to: const LETTERS = 7;
    - from: const LETTERS = 6;
      to: const LETTERS = 5;
    - from: const int SIZE = 4;
      to: const int SIZE = 3;
