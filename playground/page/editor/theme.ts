// The colours are the page's variables, which follow its theme.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const underlined = (colour: string) => ({
  backgroundImage: "none",
  textDecoration: `underline wavy var(${colour})`,
  textUnderlineOffset: "3px",
  textDecorationSkipInk: "none",
});
const dot = (colour: string) => ({ content: "normal", background: `var(${colour})` });

export const theme: Extension = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--key)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
      { tag: [tags.meta, tags.separator, tags.punctuation, tags.bracket], color: "var(--muted)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%", color: "var(--text)" },
    // The page draws the focus ring, around the whole panel.
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "var(--editor-size)/1.55 var(--mono)", overflow: "auto" },
    ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
    ".cm-line": { padding: "0 10px" },
    ".cm-placeholder": { color: "var(--muted)" },
    ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
    ".cm-activeLine": { background: "transparent" },
    "&.cm-focused .cm-activeLine": { background: "var(--wash)" },
    ".cel-string": { color: "var(--good)" },
    ".cel-number": { color: "var(--warn)" },
    ".cel-call": { color: "var(--call)" },
    ".cel-name": { fontWeight: "700" },
    ".cel-comment": { color: "var(--muted)" },
    ".cm-lintRange-error": underlined("--bad"),
    ".cm-lintRange-warning": underlined("--warn"),
    ".cm-gutter-lint": { width: "16px" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "6px 0 0 8px" },
    ".cm-lint-marker": { width: "8px", height: "8px" },
    ".cm-lint-marker-error": { ...dot("--bad"), borderRadius: "50%" },
    ".cm-lint-marker-warning": dot("--warn"),
    ".cm-tooltip, .cm-panels": { background: "var(--surface)", color: "var(--text)", borderColor: "var(--line)" },
    ".cm-tooltip": {
      borderRadius: "6px",
      boxShadow: "var(--shadow)",
      overflow: "hidden",
      maxWidth: "min(90vw, 40rem)",
    },
    ".cm-diagnostic": { padding: "6px 10px" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "13px/1.6 var(--mono)", maxHeight: "20em" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 10px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--info-soft)", color: "var(--text)" },
    ".cm-completionDetail": { color: "var(--muted)", fontStyle: "normal", marginLeft: "1em" },
  }),
];
