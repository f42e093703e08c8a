map:
  means: A collection in which you look a value up by its key, such as a string, and not by an index.
  section: 2-ask-a-better-question
  search: [dictionary, hash map, std::map]

key (in a map):
  means: What a value is stored under in a map, and is looked up by.
  section: 2-ask-a-better-question

minimax:
  means: Choosing the move whose worst outcome is the least bad. The solver picks the guess that leaves the fewest possible codes in the worst case.
  section: 2-ask-a-better-question
  everywhere: true
