# The course's settings. node_modules/stepbook/docs/settings.md describes each of them.
version: 1
title: My course
description: Searching, sorting, references and dynamic arrays, step by step.

# The language in which a reader starts: typescript or cpp.
language: typescript

# Publish the solutions to exercises.
solutions: true

# What the students' menus offer.
menu:
  games: true
  lab: true
  marks: true

# With no chapters, the course is the whole book, and any lessons of your own.
# To choose lessons and group them, take the # off lines like these:
#
# chapters:
#   - title: Week 1
#     lessons: [start/how-to-use, arrays/phone-numbers]
#   - title: Week 2
#     lessons: [searching/linear-search, searching/binary-search]
