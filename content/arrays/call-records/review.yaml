topics:
  length: The length of a 2D array
  shared: Rows that share one array
  eighth-day: Writing past the end of a row
  unset: Giving a 2D array its first values

questions:
  - id: column-total
    topic: Rows and columns of a 2D array
    taughtAt: down-a-column
    file: review/total.ts
    showCode: true
    draw:
      table: { rows: 3, length: 3, from: 1, to: 12 }
      k: { from: 0, to: 2 }
    call: total(table, k)
    prompt: What does `total` return when `table` is `{table}` and `k` is {k}?
    ask: result
    view: grid
    reply: The first index picks the row, and it changes. So the loop goes down column {k}.
    mistakes:
      - edit: { "table[i][k]": "table[k][i]" }
        reply: That is the total of row {k}. The row comes first, so `table[i][k]` is in row `i`.
      - edit: { "table[i][k]": "table[i][k - 1]" }
        reply: That counts the columns from 1. The first column has index 0.
      - edit: { "sum +=": "sum =" }
        reply: That is only the value in the last row. `+=` adds to what `sum` holds.
      - edit: { "table[i][k]": "table[i][0] + table[i][1] + table[i][2]" }
        reply: That is the total of the whole table. `k` never changes, so one column is added.
      - edit: { "sum = 0": "sum = table[0][k]" }
        reply: That adds the first row's value twice. `sum` starts at 0.
      - edit: { "i = 0": "i = 1" }
        reply: That leaves out the first row, whose index is 0.
