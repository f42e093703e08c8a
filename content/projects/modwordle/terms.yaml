immutable:
  means: Not able to be changed. TypeScript's strings are immutable, so `+=` makes a new one.
  section: part-1-one-guess
  only: typescript
  everywhere: true

concatenation:
  means: Joining strings end to end, with `+` or `+=`.
  section: part-1-one-guess
  search: [concatenate, string concatenation, +=]
  everywhere: true

getline:
  means:
    "`getline(cin, line)` reads a whole line, spaces included. Straight after `cin >>`, it finds
    the unread line end, and gives an empty line."
  section: reading-a-whole-line
  only: cpp
  search: [cin.ignore, getline skipped, getline skips, getline after cin, read line]
