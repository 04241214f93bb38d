import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { discard, type Entry, shelved } from "../../state/shelf.js";
import type { ContentProps } from "./dialog.js";

export function Shelf({ work, close }: ContentProps): JSX.Element {
  const others = () => shelved().filter(({ id }) => id !== work.id);
  const [entries, setEntries] = useState(others);

  function open({ workspace }: Entry): void {
    work.open(workspace);
    close();
  }

  function remove(entry: Entry): void {
    discard(entry);
    setEntries(others());
    work.notify({ text: `Deleted “${entry.workspace.title}”.`, back: entry.workspace });
  }

  return (
    <>
      <label class="field wide">
        <span>This work is called</span>
        <input
          value={work.workspace.title}
          maxLength={100}
          onInput={(event) => work.edit({ title: event.currentTarget.value })}
        />
      </label>
      <p class="muted">
        Whatever you edit is kept in this browser, and nowhere else.
        {entries.length === 0 && " There is no earlier work yet."}
      </p>
      {entries.length > 0 && (
        <ul class="menu">
          {entries.map((entry) => (
            <li key={entry.id}>
              <button type="button" onClick={() => open(entry)}>
                <strong>{entry.workspace.title}</strong> <span>{new Date(entry.time).toLocaleString()}</span>
              </button>
              <button
                type="button"
                class="quiet"
                aria-label={`Delete ${entry.workspace.title}`}
                onClick={() => remove(entry)}
              >
                Delete
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
