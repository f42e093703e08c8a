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
    - from: const int LETTERS = 6;
      to: const int LETTERS = 7;
    - from: const int LETTERS = 6;
      to: const int LETTERS = 5;
- reason: The one further character is in no code, so it adds 0.
  changes:
    - from: for (let i = 0; i < LETTERS; i++) {
      to: for (let i = -1; i < LETTERS; i++) {
    - from: for (let i = 0; i < LETTERS; i++) {
      to: for (let i = 0; i <= LETTERS; i++) {
    - from: for (int i = 0; i < LETTERS; i++) {
      to: for (int i = -1; i < LETTERS; i++) {
    - from: for (int i = 0; i < LETTERS; i++) {
      to: for (int i = 0; i <= LETTERS; i++) {
