import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Source } from "../../../src/api/manifest.js";
import type { Workspace } from "../../state/workspace.js";
import type { Mark } from "../../worker/marks.js";
import { begun } from "../engine.js";
import { clipped } from "../parts.js";
import type { View } from "./view.js";

export interface EditorProps {
  readonly language: "yaml" | "cel";
  readonly label: string;
  /** Shown while it is empty. */
  readonly hint: string;
  /** Read once. For another text, make another editor. */
  readonly text: string;
  /** The most characters that it takes. */
  readonly room: number;
  readonly workspace: Workspace;
  /** Undefined while they are out of date, so that the old ones move with the text. */
  readonly marks: readonly Mark[] | undefined;
  readonly target?: Source;
  readonly onChange: (text: string) => void;
  readonly onTooLarge: () => void;
}

/** The engine has the network to itself until the first verdict. Meanwhile the text is shown as it is. */
const loading = begun.then(() => import("./view.js"));
/** A place is gone to once, and not again whenever its file is shown. */
const visited = new WeakSet<Source>();

export function Editor(props: EditorProps): JSX.Element {
  const { marks, target } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view, setView] = useState<View>();
  useEffect(
    () =>
      void loading.then(({ createView }) => host.current && setView(createView(host.current, () => latest.current))),
    [],
  );
  useEffect(() => () => view?.destroy(), [view]);
  useEffect(() => marks && view?.mark(marks), [view, marks]);
  useEffect(() => {
    if (!view || !target || visited.has(target)) return;
    visited.add(target);
    view.goTo(target);
  }, [view, target]);
  return (
    <div ref={host} class={`editor ${props.language}`}>
      {!view && <pre>{clipped(props.text)}</pre>}
    </div>
  );
}
