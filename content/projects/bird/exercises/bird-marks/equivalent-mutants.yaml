- reason: The further turn only reads outside the guess. That gives `undefined`, which changes no mark and shows no letter.
  changes:
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = -1; i < guess.length; i++) {
    - from: for (let i = 0; i < guess.length; i++) {
      to: for (let i = 0; i <= guess.length; i++) {
