import type { JSX } from "preact";
import type { BlockRow, Moment } from "../rules/moments.ts";

function inWords({ role, slots }: BlockRow, size: number): string {
  if (role === "freed") return `A freed block of length ${slots.length}.`;
  const values = (role === "data" ? slots.slice(0, size) : slots).filter(Boolean);
  const name = role === "data" ? "The array's block" : "A new block";
  return `${name}, of length ${slots.length}, holds ${values.join(", ") || "nothing"}.`;
}

/** Each block as a row of slots, with those in use underlined. */
export function BlockRows({ moment }: { moment: Moment }): JSX.Element {
  const { size, capacity, rows } = moment;
  return (
    <div class="vector-picture">
      <p class="vector-fields">
        <span>
          size <b>{size}</b>
        </span>{" "}
        <span>
          capacity <b>{capacity}</b>
        </span>
      </p>
      {rows.map((row) => (
        <div
          key={row.id}
          class="vector-row"
          data-role={row.role}
          role="img"
          aria-label={inWords(row, size)}
        >
          <span class="vector-role">{row.role}</span>
          <div class="vector-slots">
            {row.slots.length === 0 && <i>no slots</i>}
            {row.slots.map((text, index) => (
              <span
                key={index}
                data-use={row.role === "data" ? (index < size ? "used" : "spare") : undefined}
                data-mark={
                  index === row.written ? "written" : index === row.read ? "read" : undefined
                }
              >
                <small>{index}</small>
                <b>{text || (row.role === "freed" ? "" : "?")}</b>
              </span>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
