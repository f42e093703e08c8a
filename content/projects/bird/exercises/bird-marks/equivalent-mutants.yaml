- reason: The further turn only reads outside the guess. That gives `undefined`, which changes no mark and shows no letter.
  changes:
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = -1; i < guess.length; i++) {
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = 0; i <= guess.length; i++) {
- reason: The further turn only reads the zero that ends each string, which C++ allows, and changes no mark.
  changes:
    - from: for (int i = 0; i < length; i++) {
      to: for (int i = 0; i <= length; i++) {
      nth: 2
