version: 1
title: Two lessons
chapters:
  - title: Week 1
    lessons: [arrays/call-records, sorting/bubble-sort]
