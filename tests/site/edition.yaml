# A small edition with everything switched off. Its lessons link to, and build on, lessons that it lacks.
version: 1
title: Projects for CS1
cpp: false
solutions: false
words:
  lists: [Words.txt]
assignments: [projects/bird, projects/modwordle]
chapters:
  - id: projects
    title: Projects
    lessons: [bird, primes]
  - id: sorting
    title: Sorting
    lessons: [bubble-sort]
  - id: searching
    title: Searching
    lessons:
