import type { JSX } from "preact";
import type { Message } from "./import-file.ts";

export function ImportMessage({ message }: { message: Message }): JSX.Element {
  return (
    <div class={`notice ${message.tone}`}>
      <p>{message.text}</p>
      {message.details && (
        <ul>
          {message.details.map((detail) => (
            <li key={detail}>{detail}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
