# The course's settings. node_modules/stepbook/docs/settings.md describes each of them.
version: 1
title: My course
description: Searching, sorting, references and dynamic arrays, step by step.

# The language in which a reader starts: typescript or cpp.
language: typescript

# Publish the solutions to exercises, except those of an assignment that you set.
solutions: true

# The book's three assignments are on show, with their solutions, until you set your own.
# To set some, take the # off lines like these, and see docs/assignments.md in the same folder:
#
# assignments:
#   - id: bird
#     due: 2027-03-05 23:59 America/New_York
#     late: 10% a day
#   - id: week-2
#     title: Loops
#     parts:
#       find-largest: 10
#       count-calls: 5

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
