cell (in this book):
  means: A framed program in a lesson, which you can step through, change and run.
  section: reading-a-step

milestone:
  means: A point in a run at which one piece of work ends, such as a pass of a sort. The marks on a
    cell's slider are its milestones.
  section: reading-a-step
  everywhere: true

TypeScript:
  means: "JavaScript with types added. A type comes after a name, as in `n: number`."
  section: from-c-to-typescript
  only: typescript
  search: [javascript]

infinite loop:
  means: A loop that never ends, because its condition never becomes false.
  section: change-it
  also: [endless loop]
  search: [loop never ends, loop forever]
