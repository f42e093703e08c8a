- reason: The first word has nothing before it, and is put back where it was.
  changes:
    - from: for (let i = 1; i < a.length; i++) {
      to: for (let i = 0; i < a.length; i++) {
    - from: for (int i = 1; i < n; i++) {
      to: for (int i = 0; i < n; i++) {
