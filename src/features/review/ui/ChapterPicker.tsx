import type { JSX } from "preact";

interface Props {
  chapters: { id: string; title: string; note?: string }[];
  picked: string[];
  onPick: (picked: string[]) => void;
}

export function ChapterPicker({ chapters, picked, onPick }: Props): JSX.Element {
  const ids = chapters.map(({ id }) => id);
  const toggle = (id: string) => onPick(ids.filter((it) => picked.includes(it) !== (it === id)));
  return (
    <fieldset class="review-chapters">
      <legend>Chapters</legend>
      {chapters.map(({ id, title, note }) => (
        <label key={id}>
          <input type="checkbox" checked={picked.includes(id)} onChange={() => toggle(id)} />
          <span>{title}</span> {note && <small>{note}</small>}
        </label>
      ))}
    </fieldset>
  );
}
