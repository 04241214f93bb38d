import type { JSX } from "preact";
import { useState } from "preact/hooks";

export function CopyButton({ text }: { text: string }): JSX.Element {
  const [said, say] = useState("");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      say("Copied.");
    } catch {
      say("The browser does not let the page copy. Select the text, and copy it yourself.");
    }
  }
  return (
    <>
      <button type="button" class="primary" onClick={copy}>
        Copy
      </button>
      <span class="muted" role="status">
        {said}
      </span>
    </>
  );
}
