// Small parts that the panes share.
import { type ComponentChildren, type Context, createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Source } from "../../src/api/manifest.js";
import type { InputError, Note } from "../../src/api/result.js";
import { stop } from "./engine.js";
import type { Asked } from "./use-answer.js";

export type Tone = "good" | "bad" | "warn" | "info" | "plain";

const SLOW_MS = 2000;
const MOST_LISTED = 50;
const LONGEST_TEXT = 20_000;

/** Shows a place in its editor. */
export const GoTo: Context<(source: Source) => void> = createContext((_source: Source) => {});

/** Laying out megabytes of text would hold up the page. */
export function clipped(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}… (cut short)` : text;
}

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Place({ source }: { source: Source | undefined }): JSX.Element | null {
  const goTo = useContext(GoTo);
  if (!source) return null;
  return (
    <button type="button" class="link place" onClick={() => goTo(source)}>
      {source.file}:{source.line}
    </button>
  );
}

/** A list that gives only its first items, and counts the rest. */
export function List<Item>(props: {
  class: string;
  items: readonly Item[];
  children: (item: Item) => ComponentChildren;
}): JSX.Element | null {
  const { items, children } = props;
  const [most, setMost] = useState(MOST_LISTED);
  if (items.length === 0) return null;
  return (
    <ul class={props.class}>
      {items.slice(0, most).map((item, i) => (
        <li key={i}>{children(item)}</li>
      ))}
      {items.length > most && (
        <li>
          <button type="button" class="link" onClick={() => setMost(most + 4 * MOST_LISTED)}>
            {items.length - most} more
          </button>
        </li>
      )}
    </ul>
  );
}

/** One thing that was found. A click on it goes to the first of its places. */
export function Remark(props: {
  tone: Tone;
  label: string;
  message: string;
  by?: string;
  places?: readonly (Source | undefined)[];
}): JSX.Element {
  const goTo = useContext(GoTo);
  const places = props.places?.filter((each) => each !== undefined) ?? [];
  const [first] = places;
  const message = clipped(props.message);
  return (
    <div class="remark">
      <Badge tone={props.tone}>{props.label}</Badge>
      <div>
        {first ? (
          <button type="button" class="message" onClick={() => goTo(first)}>
            {message}
          </button>
        ) : (
          <p class="message">{message}</p>
        )}
        <div class="origin">
          {props.by && <span>{props.by}</span>}
          {places.map((source, i) => (
            <Place key={i} source={source} />
          ))}
        </div>
      </div>
    </div>
  );
}

export function Notes({ notes }: { notes: readonly Note[] }): JSX.Element {
  return (
    <List class="remarks" items={notes}>
      {({ unchecked, message, source }) => (
        <Remark
          tone={unchecked ? "warn" : "plain"}
          label={unchecked ? "unchecked" : "note"}
          by={/ -p\b/.test(message) ? "Here, -p is the Policies editor." : undefined}
          message={message}
          places={[source]}
        />
      )}
    </List>
  );
}

export function Errors({ errors }: { errors: readonly InputError[] }): JSX.Element {
  return (
    <List class="remarks" items={errors}>
      {({ message, source }) => <Remark tone="bad" label="error" message={message} places={[source]} />}
    </List>
  );
}

export function Code({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <pre class="code" tabIndex={0} role="group" aria-label={label}>
      {children}
    </pre>
  );
}

/** An answer, or why there is none. One that is long out of date is not shown. */
export function Answered<Value>(props: {
  asked: Asked<Value>;
  children: (value: Value) => ComponentChildren;
}): JSX.Element {
  const { value, error, isStale } = props.asked;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isStale ? setTimeout(setSlow, SLOW_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [isStale]);
  const isWaiting = isStale && (isSlow || (value === undefined && error === undefined));
  return (
    <div class="answer" aria-busy={isStale}>
      {isWaiting ? (
        <p class="empty">
          Working…{" "}
          {isSlow && (
            <button type="button" onClick={() => stop()}>
              Stop
            </button>
          )}
        </p>
      ) : value === undefined ? (
        <p class="callout bad message" role="alert">
          {clipped(error ?? "")}
        </p>
      ) : (
        props.children(value)
      )}
    </div>
  );
}

export function Tabs<Name extends string>(props: {
  label: string;
  /** The id of what they show. */
  panel: string;
  tabs: readonly (readonly [Name, string])[];
  chosen: Name;
  onChoose: (name: Name) => void;
}): JSX.Element {
  const { tabs, chosen, onChoose } = props;
  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowRight: from + 1, ArrowLeft: from - 1 + tabs.length, Home: 0, End: tabs.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = (event.target as HTMLElement).parentElement?.children[to % tabs.length] as HTMLElement;
    tab.focus();
    tab.click();
  }
  return (
    <div class="tabs" role="tablist" aria-label={props.label}>
      {tabs.map(([name, title], i) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          aria-controls={props.panel}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
          onKeyDown={(event) => move(event, i)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

export function Choice(props: {
  label: string;
  /** The label is only for screen readers. */
  isBare?: boolean;
  options: readonly (readonly [value: string, title: string])[];
  value: string;
  onChoose: (value: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span class={props.isBare ? "unseen" : undefined}>{props.label}</span>
      <select
        aria-label={props.label}
        value={props.value}
        onChange={(event) => props.onChoose(event.currentTarget.value)}
      >
        {props.options.map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
