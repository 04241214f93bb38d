import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Source } from "../../../src/api/manifest.js";
import type { Mark } from "../../worker/marks.js";
import { ask } from "../engine.js";
import { celHighlighting } from "./cel.js";
import type { EditorProps } from "./editor.js";
import { theme } from "./theme.js";

const MOST_MARKS = 500;

export interface View {
  mark(marks: readonly Mark[]): void;
  goTo(source: Source): void;
  destroy(): void;
}

export function createView(host: HTMLElement, props: () => EditorProps): View {
  const { language, label, hint, text } = props();

  async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    if (!explicit && !/[\w.?]/.test(state.sliceDoc(pos - 1, pos))) return null;
    const cursor = { language, text: state.doc.toString(), offset: pos };
    const found = await ask("complete", props().workspace, cursor).catch(() => null);
    return found && { ...found, validFor: /^\w*$/ };
  }

  // In a shadow root CodeMirror adopts its style sheet. Elsewhere it would need inline styles, which the page forbids.
  const view = new EditorView({
    parent: host.attachShadow({ mode: "open" }),
    doc: text,
    extensions: [
      language === "yaml" ? [yaml(), lintGutter(), lineNumbers(), highlightActiveLine()] : EditorView.lineWrapping,
      celHighlighting(language),
      theme,
      history(),
      bracketMatching(),
      placeholder(hint),
      autocompletion({ override: [complete], icons: false }),
      // Tab indents nothing, so that it always leads out of the editor.
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),

      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // The panel opens a dropped file as a file of its own.
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || change.newDoc.length <= props().room) return change;
        props().onTooLarge();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && props().onChange(state.doc.toString())),
    ],
  });

  return {
    mark(marks) {
      const diagnostics = marks
        .slice(0, MOST_MARKS)
        .map(
          ({ severity, message, source }): Diagnostic => ({ severity, message, ...rangeOf(view.state.doc, source) }),
        );
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goTo(source) {
      const { from } = rangeOf(view.state.doc, source);
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}

/** The word at a column, or else the whole line. */
function rangeOf(
  text: Text,
  { line: number, column }: Omit<Source, "file"> = { line: 1 },
): { from: number; to: number } {
  const line = text.line(Math.max(1, Math.min(number, text.lines)));
  if (column === undefined) return { from: line.from + Math.max(0, line.text.search(/\S/)), to: line.to };
  const from = Math.min(line.from + column - 1, line.to);
  return { from, to: from + (/^(?:\W?\w+|\S+)/.exec(text.sliceString(from, line.to))?.[0].length ?? 0) };
}
