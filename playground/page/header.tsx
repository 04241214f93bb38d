import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { chosenTheme, keepTheme } from "../state/shelf.js";
import { Dialog } from "./dialogs/dialog.js";
import { Examples } from "./dialogs/examples.js";
import { Export } from "./dialogs/export.js";
import { Share } from "./dialogs/share.js";
import { Shelf } from "./dialogs/shelf.js";
import type { Work } from "./use-work.js";

const DIALOGS = { Examples, "Your work": Shelf, Export, Share };
type Name = keyof typeof DIALOGS;

export function Header({ work }: { work: Work }): JSX.Element {
  const [shown, show] = useState<Name>();
  const Content = shown && DIALOGS[shown];
  return (
    <header class="top">
      <h1>
        <img src="icon.svg" alt="" width="24" height="24" />
        kadmit <span>playground</span>
      </h1>
      <p class="title">{work.workspace.title}</p>
      <nav aria-label="Work">
        {(Object.keys(DIALOGS) as Name[]).map((name) => (
          <button
            key={name}
            type="button"
            class={name === "Share" ? "primary" : ""}
            aria-haspopup="dialog"
            onClick={() => show(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <ThemeButton />
      {Content && (
        <Dialog title={shown} onClose={() => show(undefined)}>
          {(close) => <Content work={work} close={close} />}
        </Dialog>
      )}
    </header>
  );
}

/** The system's theme holds until one is chosen. */
function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(chosenTheme);
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme ?? ""), [theme]);
  function toggle(): void {
    const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    setTheme(isDark ? "light" : "dark");
    keepTheme(isDark ? "light" : "dark");
  }
  return (
    <button type="button" class="quiet theme" aria-label="Switch between light and dark" onClick={toggle}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <circle cx="8" cy="8" r="7" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M8 1a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </button>
  );
}
