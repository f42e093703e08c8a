- reason: The task is set for any value of the constants, and the checks give them their own.
  changes:
    - from: const LETTERS = 6;
      to: const LETTERS = 7;
    - from: const LETTERS = 6;
      to: const LETTERS = 5;
    - from: const int LETTERS = 6;
      to: const int LETTERS = 7;
    - from: const int LETTERS = 6;
      to: const int LETTERS = 5;
