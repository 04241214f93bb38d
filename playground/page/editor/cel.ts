// Colours CEL, on its own or as the value of a policy's field.
import { syntaxTree } from "@codemirror/language";
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { CEL_KEYS } from "../../state/cel-keys.js";

const TOKEN =
  /(?<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?<comment>\/\/.*)|(?<number>\b(?:\d[\w.]*|true|false|null)\b)|(?<call>\b\w+(?=[({]))|(?<name>(?<![\w.?])(?:object|oldObject|params|request|namespaceObject|variables|authorizer|in)\b)/g;
const LONGEST = 20_000;

export function celHighlighting(language: "yaml" | "cel"): Extension {
  return EditorView.decorations.of((view): DecorationSet => {
    const tokens = new RangeSetBuilder<Decoration>();
    for (const [from, to] of language === "cel" ? [[0, view.state.doc.length] as const] : expressionsIn(view)) {
      for (const { 0: text, index, groups = {} } of view.state
        .sliceDoc(from, Math.min(to, from + LONGEST))
        .matchAll(TOKEN)) {
        const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
        tokens.add(from + index, from + index + text.length, Decoration.mark({ class: `cel-${kind}` }));
      }
    }
    return tokens.finish();
  });
}

function expressionsIn({ state, viewport }: EditorView): [number, number][] {
  const ranges: [number, number][] = [];
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, node: { firstChild: key, lastChild: value } }) {
      if (name !== "Pair" || !key || !value?.name.endsWith("Literal")) return true;
      const quote = value.name === "QuotedLiteral" ? 1 : 0;
      if (CEL_KEYS.includes(state.sliceDoc(key.from, key.to)) && value.to - value.from > 2 * quote)
        ranges.push([value.from + quote, value.to - quote]);
      return false;
    },
  });
  return ranges;
}
