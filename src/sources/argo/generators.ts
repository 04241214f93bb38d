// The parameters that an ApplicationSet's generators give, as far as the repository's files tell.
import { basename, dirname, relative } from "pathe";
import { stepsOf } from "../../api/field-error.js";
import type { LabelSelector } from "../../api/generated/built-in.js";
import { getKey, isObject, type Json, type JsonObject, listAt, stringifyJson, valueAt } from "../../api/json.js";
import { matchesSelector } from "../../api/label-selector.js";
import { compareText } from "../../api/text.js";
import { isOn, leavesOf, objectAt, textAt, textsAt } from "../fields.js";
import { mergeValues } from "../helm/values.js";
import { documentsIn } from "../kustomize/kustomization.js";
import { RenderFault, unseenNote } from "../render/failures.js";
import { fixedPartOf } from "../render/repository.js";
import type { Scope } from "../render/scope.js";
import { documentsAt, type Place, pathFrom, walk } from "../render/tree.js";
import { clustersAmong, isLocal, LOCAL } from "./destinations.js";
import { matcherOf } from "./directory.js";
import { repositoryFor } from "./source.js";
import { type Dialect, fill } from "./templates.js";

type Parameters = JsonObject;

const MOST_SETS = 10_000;

/** A matrix whose pairs a selector mostly drops can do far more work than it gives Applications. */
const MOST_TRIED = 10 * MOST_SETS;

export function checkCount(sets: number): void {
  if (sets > MOST_SETS) throw new RenderFault(`it makes more than the limit of ${MOST_SETS} Applications`);
}

export class Generators {
  private tried = 0;

  constructor(
    private readonly dialect: Dialect,
    private readonly scope: Scope,
  ) {}

  async of(generator: Json | undefined): Promise<Parameters[]> {
    const [type = "", fields] = typeOf(generator);
    const sets = await this.ofType(type, fields);
    checkCount(sets.length);
    if ((this.tried += sets.length + 1) > MOST_TRIED)
      throw new RenderFault(`its generators try more than the limit of ${MOST_TRIED} sets of parameters`);
    if (!valueAt(generator, "selector")) return sets;
    const selector = selectorIn(generator);
    return sets.filter((set) => matchesSelector(selector, flattened(set)));
  }

  private async ofType(type: string, fields: JsonObject): Promise<Parameters[]> {
    switch (type) {
      case "list":
        return this.list(fields);
      case "clusters": {
        const sets = await this.withValues(this.clusters(fields), fields);
        return isOn(fields, "flatList") ? [{ clusters: sets }] : sets;
      }
      case "git":
        return this.withValues(await this.git(fields), fields);
      case "matrix":
        return this.matrix(listAt(fields, "generators"));
      case "merge":
        return this.merge(fields);
      default:
        this.scope.note(
          unseenNote(`What a ${type} generator gives is not in the repository, so its Applications were not seen.`),
        );
        return [];
    }
  }

  /** Without Go's templates, parameters are flat texts. */
  private shaped(parameters: Parameters): Parameters {
    return this.dialect.isGo ? parameters : flattened(parameters);
  }

  private list(fields: JsonObject): Parameters[] {
    const written = documentsIn(textAt(fields, "elementsYaml"));
    if (!written) throw new RenderFault("elementsYaml is not YAML");
    return [...listAt(fields, "elements"), ...written.flat()].map((element) => this.shaped(objectAt(element)));
  }

  private clusters(fields: JsonObject): Parameters[] {
    const { scope } = this;
    scope.waitFor("clusters");
    const selector = selectorIn(fields);
    const known = scope.all("Secret", clustersAmong);
    const chosen = known.filter(({ secret }) =>
      matchesSelector(selector, flattened(objectAt(secret, "metadata", "labels"))),
    );
    const isSelective = selector.matchExpressions?.length || Object.keys(selector.matchLabels ?? {}).length > 0;
    if (isSelective && known.length === 0) {
      scope.note(
        unseenNote(
          "It selects clusters, and the repository has the Secret of none. Supply their Secrets with -p; only names and labels matter.",
        ),
      );
    }
    const local =
      isSelective || known.some(({ server }) => isLocal(server)) ? [] : [{ ...LOCAL, project: "", secret: {} }];
    return [...chosen, ...local].map(({ name, server, project, secret }) => {
      const metadata = {
        labels: objectAt(secret, "metadata", "labels"),
        annotations: objectAt(secret, "metadata", "annotations"),
      };
      return this.shaped({ name, nameNormalized: normalized(name), server, project, metadata });
    });
  }

  private async git(fields: JsonObject): Promise<Parameters[]> {
    const repository = repositoryFor(fields, this.scope);
    const prefix = textAt(fields, "pathParamPrefix");
    const folders = await chosenIn(repository, listAt(fields, "directories"), "folder");
    if (listAt(fields, "directories").length > 0) return folders.map((folder) => this.pathParameters(prefix, folder));
    return (await chosenIn(repository, listAt(fields, "files"), "file")).flatMap((file) => {
      const [content = {}] = documentsAt(repository.tree, pathFrom(repository.folder, file));
      const own = this.pathParameters(prefix, dirname(file), basename(file));
      return [content].flat().map((each) => ({ ...this.shaped(objectAt(each)), ...own }));
    });
  }

  private pathParameters(prefix: string, path: string, filename?: string): Parameters {
    const segments = path.split("/");
    const names = {
      basename: basename(path),
      basenameNormalized: normalized(basename(path)),
      ...(filename && { filename, filenameNormalized: normalized(filename) }),
    };
    if (this.dialect.isGo) {
      const own = { path: { path, segments, ...names } };
      return prefix ? { [prefix]: own } : own;
    }
    const key = prefix ? `${prefix}.path` : "path";
    return {
      [key]: path,
      ...flattened({ [key]: names }),
      ...Object.fromEntries(segments.map((each, i) => [`${key}[${i}]`, each])),
    };
  }

  private async withValues(sets: readonly Parameters[], { values }: JsonObject): Promise<Parameters[]> {
    if (!isObject(values)) return [...sets];
    const filled = await fill(values, sets, this.dialect);
    return sets.map((set, i) => ({ ...set, ...this.shaped({ values: filled[i] }) }));
  }

  /** The second may use the first's parameters. Its own `values` and `template` are filled in later, with both. */
  private async matrix(children: readonly Json[]): Promise<Parameters[]> {
    if (children.length !== 2) throw new RenderFault("a matrix must have exactly two generators");
    const firsts = await this.of(children[0]);
    const [type = "", { values, template: _, ...own }] = typeOf(children[1]);
    const second = { ...objectAt(children[1]), [type]: own };
    const isAlike = !stringifyJson(second).includes("{{");
    const seconds = isAlike ? [] : await fill(second, firsts, this.dialect);
    let shared: Parameters[] | undefined;
    const sets: Parameters[] = [];
    for (const [i, first] of firsts.entries()) {
      const others = isAlike ? (shared ??= await this.of(second)) : await this.of(seconds[i]);
      checkCount(sets.push(...others.map((each) => mergeValues(each, first))));
    }
    const filled = await this.withValues(sets, { values });
    return filled.map((set, i) => mergeValues(set, sets[i] ?? {}));
  }

  private async merge(fields: JsonObject): Promise<Parameters[]> {
    const keyOf = (set: Parameters) =>
      stringifyJson(textsAt(fields, "mergeKeys").map((key) => getKey(flattened(set), key)));
    const [base, ...others] = listAt(fields, "generators");
    const merged = new Map((await this.of(base)).map((set) => [keyOf(set), set]));
    for (const other of others) {
      for (const set of await this.of(other)) {
        const earlier = merged.get(keyOf(set));
        if (earlier) merged.set(keyOf(set), mergeValues(earlier, set));
      }
    }
    return [...merged.values()];
  }
}

export function typeOf(generator: Json | undefined): [type: string | undefined, fields: JsonObject] {
  const type = Object.keys(objectAt(generator)).find((key) => key !== "selector");
  return [type, objectAt(generator, type ?? "")];
}

function selectorIn(holder: Json | undefined): LabelSelector {
  const matchExpressions = listAt(holder, "selector", "matchExpressions").map((each) => ({
    key: textAt(each, "key"),
    operator: textAt(each, "operator"),
    values: listAt(each, "values").map((value) => textAt(value)),
  }));
  return { matchLabels: flattened(objectAt(holder, "selector", "matchLabels")), matchExpressions } as LabelSelector;
}

function flattened(parameters: Parameters): Record<string, string> {
  const leaves = [...leavesOf(parameters)].filter(([, value]) => typeof value !== "object");
  return Object.fromEntries(leaves.map(([path, value]) => [stepsOf(path).join("."), String(value)]));
}

function normalized(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^-a-z\d.]/g, "-")
    .slice(0, 253)
    .replace(/^[-.]+|[-.]+$/g, "");
}

/** Any exclusion wins. A `*` crosses a slash in the pattern of a file, as in git, and not in that of a folder. */
async function chosenIn(
  { tree, folder }: Place,
  patterns: readonly Json[],
  type: "file" | "folder",
): Promise<string[]> {
  const { default: picomatch } = await import("picomatch");
  const [chosen, excluded] = [new Set<string>(), new Set<string>()];
  for (const entry of patterns) {
    const pattern = textAt(entry, "path").replace(type === "file" ? /^\.\// : /^$/, "");
    const start = pathFrom(folder, fixedPartOf({ path: `${pattern.replace(/[?[{]/, "*")}*` }));
    if (pattern === "" || tree.find(start)?.type !== "folder") continue;
    const matches =
      type === "file"
        ? await matcherOf(pattern)
        : picomatch(pattern, { noglobstar: true, nobrace: true, noextglob: true, nonegate: true });
    const inner = (path: string) => relative(`/${folder}`, `/${path}`);
    const enters = (path: string) => type === "file" || inner(path).split("/").length < pattern.split("/").length;
    for (const each of walk(tree, start, enters)) {
      if (each.type === type && matches(inner(each.path)))
        (isOn(entry, "exclude") ? excluded : chosen).add(inner(each.path));
    }
  }
  return [...chosen].filter((path) => !excluded.has(path)).sort(compareText);
}
