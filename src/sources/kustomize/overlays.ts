import { join } from "pathe";
import { formatPath } from "../../api/field-error.js";
import { groupBy } from "../../api/group-by.js";
import { type Json, listAt } from "../../api/json.js";
import { groupOf, type Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { note } from "../../api/notes/catalogue.js";
import { locate } from "../../manifest/source.js";
import { streamEntries } from "../../manifest/stream.js";
import type { Doubt } from "../doubt.js";
import { objectAt, textAt, textsAt } from "../fields.js";
import { UnreadableError } from "../host.js";
import type { Input } from "../input.js";
import { couldMend, type Mender } from "./mending.js";
import type { Overlay } from "./uses.js";

/** The edits that a Flux Kustomization or an Argo CD Application makes to a folder of its repository. */
interface Edits extends Mender {
  /** With a slash at each end. */
  readonly path: string;
  readonly components: readonly string[];
}

const DEPLOYERS: ReadonlySet<string> = new Set(["Kustomization", "Application"]);

/** The kustomizations in sight, which may complete what their resources lack. */
export class Overlays {
  private edits: Map<string, Edits[]> | undefined;
  private includers: Map<string | undefined, { overlay: Overlay }[]> | undefined;
  private byId: Map<string, Overlay[]> | undefined;
  private readonly menders = new Map<string, Mender[]>();

  constructor(
    private readonly overlays: readonly Overlay[],
    private readonly inputs: readonly Input[],
  ) {}

  /** Nothing is worked out until a document is found invalid. */
  doubtOn(document: Manifest, { id }: Input): Doubt {
    return {
      about: ({ path, isValidation }) => {
        if (
          !path ||
          !isValidation ||
          !remembered(this.menders, id, () => this.over(id)).some((each) => couldMend(each, document, path))
        )
          return;
        const message = `${formatPath(path)} is not valid as it is written, but a kustomization may mend it. Pass --render.`;
        return note("needs-rendering", message, locate(document, path));
      },
    };
  }

  /** Those that include the file, however indirectly, and their components. */
  private over(file: string): Mender[] {
    const { overlays } = this;
    const byId = (this.byId ??= groupBy(overlays, ({ id }) => id));
    const includers = (this.includers ??= groupBy(
      overlays.flatMap((overlay) => overlay.bases.map(({ id }) => ({ id, overlay }))),
      ({ id }) => id,
    ));
    const byPath = (this.edits ??= groupBy(
      this.inputs.flatMap((input) => manifestsOf(input).flatMap(editsOf)),
      ({ path }) => path,
    ));
    const ids = new Set([file]);
    for (const inner of ids) for (const { overlay } of includers.get(inner) ?? []) ids.add(overlay.id);
    const edits = [...new Set([...ids].flatMap(stretchesOf))].flatMap((path) => byPath.get(path) ?? []);
    const components = [...new Set(edits.flatMap((each) => each.components))];
    const chosen = new Set([
      ...[...ids].flatMap((id) => byId.get(id) ?? []),
      ...components.flatMap((end) => overlays.filter(({ id }) => id.endsWith(end))),
    ]);
    for (const { bases } of chosen) {
      const inner = bases.flatMap(({ id = "" }) => byId.get(id) ?? []);
      for (const other of inner) if (other.fields.kind === "Component") chosen.add(other);
    }
    return [...chosen, ...edits];
  }
}

/** Every run of a path's steps, with a slash at each end. Where the repository's top is among them is not known. */
function stretchesOf(path: string): string[] {
  const slashes = Array.from(`${path}/`.matchAll(/\//g), ({ index }) => index);
  return slashes.flatMap((from, i) => slashes.slice(i).map((to) => `${path}/`.slice(from, to + 1)));
}

function manifestsOf({ text, file }: Input): Manifest[] {
  try {
    return [...streamEntries(text(), { file, kinds: DEPLOYERS })].flatMap(({ manifest }) => manifest ?? []);
  } catch (error) {
    if (error instanceof UnreadableError) return [];
    throw error;
  }
}

function editsOf({ apiVersion, kind, spec }: Manifest): Edits[] {
  function edits(source: Json | undefined, fields: Edits["fields"]): Edits {
    const path = join("/", textAt(source, "path"), "/");
    const components = textsAt(fields, "components").map((each) => join(path, each).replace(/\/$/, ""));
    return { path, components, fields, plugins: [], read: () => [] };
  }
  if (groupOf(apiVersion) === "kustomize.toolkit.fluxcd.io") {
    return [edits(spec, { ...objectAt(spec), namespace: textAt(spec, "targetNamespace") })];
  }
  const sources = kind === "Application" ? [objectAt(spec, "source"), ...listAt(spec, "sources")] : [];
  return sources.map((source) => edits(source, objectAt(source, "kustomize")));
}
