version: 1
title: Three lessons
assignments:
  - id: week-1
    parts:
      count-calls: { points: 10, file: calls }
chapters:
  - title: Week 1
    lessons: [arrays/call-records, sorting/bubble-sort]
  - id: own
    title: Our own
    lessons: [gnomes]
