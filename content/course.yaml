# The book's settings. docs/settings.md describes each of them.
version: 1
title: Stepbook
description: >-
  Searching, sorting, references and dynamic arrays, in a textbook that you step through.

# Offer the book in C++ too, and the language in which a reader starts: typescript or cpp.
cpp: true
language: typescript
# Publish the solutions to exercises, and the projects' programs.
solutions: true
# The files in content/words/ that the games offer, and the one on which each game starts.
words:
  lists: [Common.txt, Names.txt, Words.txt]
  bird: Common.txt
  modwordle: Words.txt
  primes: Names.txt

# The three in assignments.yaml. An example keeps its solutions until it is given a due time.
assignments:
  - { id: arrays-and-mastermind, example: true }
  - { id: primes-and-modwordle, example: true }
  - { id: bird, example: true }

# Each lesson is the folder content/<chapter id>/<lesson>/.
chapters:
  - id: start
    title: Getting started
    summary: How to step through a program, change it, and check your own.
    lessons:
      - how-to-use

  - id: arrays
    title: Arrays
    summary: Many values under one name, and the loops that work through them.
    lessons:
      - phone-numbers
      - call-records

  - id: searching
    title: Searching
    summary: Finding one value among many, and how much order helps.
    lessons:
      - linear-search
      - binary-search
      - boundaries
      - more-searches

  - id: sorting
    title: Sorting
    summary: Ways to put values in order, and what each of them costs.
    lessons:
      - bubble-sort
      - selection-sort
      - insertion-sort
      - shell-sort
      - merge-sort
      - quicksort
      - heapsort
      - counting-and-radix
      - comparators-and-stability
      - cost

  - id: references
    title: References and pointers
    summary: What a variable really holds, and when an object is copied or shared.
    lessons:
      - values-and-references
      - passing-to-functions
      - const-equality-null
      - copies
      - pointers
      - linked-nodes

  - id: dynamic-arrays
    title: Dynamic arrays
    summary: Asking for memory, giving it back, finding the bugs, and building an array that grows.
    lessons:
      - allocate-and-free
      - memory-bugs
      - when-it-crashes
      - growing-an-array
      - owning-memory
      - cost-of-growth

  - id: projects
    title: Projects
    summary: Whole programs, built part by part, that you can play at the end.
    lessons:
      - primes
      - modwordle
      - bird
      - mastermind
      - mastermind-solver
