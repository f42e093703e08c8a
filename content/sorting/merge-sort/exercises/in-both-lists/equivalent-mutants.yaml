- reason: The lists have no repeats, so the next turn moves the other index past the match.
  changes:
    - from: i++;
      to: ""
      nth: 2
    - from: j++;
      to: ""
      nth: 2
