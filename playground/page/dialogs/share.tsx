import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fragmentOf } from "../../state/link.js";
import { filesWithSecrets } from "../../state/workspace.js";
import { CopyButton } from "./copy-button.js";
import type { ContentProps } from "./dialog.js";

/** Chats and issue trackers cut off what is longer. */
const LONG_LINK = 8000;

export function Share({ work: { workspace }, close }: ContentProps): JSX.Element {
  const secrets = filesWithSecrets(workspace);
  const [isMeant, setMeant] = useState(secrets.length === 0);
  const [link, setLink] = useState<string>();
  useEffect(() => {
    if (isMeant) void fragmentOf(workspace).then((fragment) => setLink(new URL(fragment, location.href).href));
  }, [isMeant]);

  if (!isMeant) {
    return (
      <>
        <p class="callout warn" role="alert">
          <strong>There is a Secret in {secrets.join(", ")}</strong>{" "}
          <span>The link would hold its values, and anyone who gets the link can read them.</span>
        </p>
        <div class="actions">
          <button type="button" class="primary" onClick={close}>
            Go back
          </button>
          <button type="button" onClick={() => setMeant(true)}>
            Make the link anyway
          </button>
        </div>
      </>
    );
  }
  if (link === undefined) return <p class="muted">Making the link…</p>;
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <>
      <p>The link holds all files and settings after its #, which a browser sends to no server.</p>
      <input readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />
      {isLocal && (
        <p class="muted">Whoever opens it needs kadmit playground running on their own machine, on the same port.</p>
      )}
      {link.length > LONG_LINK && (
        <p class="callout warn">
          It has {link.length.toLocaleString("en-US")} characters. A chat may cut it short, so send it as a file.
        </p>
      )}
      <div class="actions">
        <CopyButton text={link} />
      </div>
    </>
  );
}
