- reason: Every pile is counted the same amount too high or low, or doubled, so the same guess is best.
  changes:
    - from: piles.set(reply, (piles.get(reply) ?? 0) + 1);
      to: piles.set(reply, (piles.get(reply) ?? 1) + 1);
    - from: piles.set(reply, (piles.get(reply) ?? 0) + 1);
      to: piles.set(reply, (piles.get(reply) ?? -1) + 1);
    - from: piles.set(reply, (piles.get(reply) ?? 0) + 1);
      to: piles.set(reply, (piles.get(reply) ?? 0) + 2);
- reason: The loop's first turn replaces it.
  changes:
    - from: let best = guesses[0];
      to: let best = guesses[1];
    - from: let best = guesses[0];
      to: let best = guesses[-1];
- reason: Of guesses that tie, any will do.
  changes:
    - from: if (left < fewest) {
      to: if (left <= fewest) {
- reason: It is still no code, and the first turn replaces it.
  changes:
    - from: let guess = "";
      to: let guess = "?";
- reason: Some code is always possible, so the first turn raises it to at least 1.
  changes:
    - from: int largest = 0;
      to: int largest = 1;
    - from: int largest = 0;
      to: int largest = -1;
- reason: Any guess will do as the first best, since the loop tries them all.
  changes:
    - from: string best = guesses[0];
      to: string best = guesses[1];
