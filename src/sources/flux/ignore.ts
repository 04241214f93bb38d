import ignore, { type Ignore } from "ignore";
import { dirname, join, relative } from "pathe";
import { foldersDownTo } from "../render/repository.js";
import { isUnder, type Place, type Tree, textOf } from "../render/tree.js";

/** What Flux leaves out of a source that has no `ignore` of its own. */
const BY_DEFAULT = `.gitignore .gitmodules .gitattributes *.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip .github/
  .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml
  .goreleaser.yml .sops.yaml .flux.yaml`.split(/\s+/);

const sources = new WeakMap<Place, Map<string | undefined, Place>>();

/** A repository as Flux stores it: without what `.sourceignore` files and the source's own patterns name. */
export function withoutIgnored(repository: Place, patterns: string | undefined): Place {
  const known = sources.get(repository) ?? new Map<string | undefined, Place>();
  const source = known.get(patterns) ?? { folder: repository.folder, tree: filtered(repository, patterns) };
  sources.set(repository, known.set(patterns, source));
  return source;
}

function filtered({ tree, folder: top }: Place, patterns: string | undefined): Tree {
  const rulesOf = (text: string | string[]): Ignore => ignore({ ignorecase: false }).add(text);
  const [weakest, strongest] = [rulesOf(patterns === undefined ? BY_DEFAULT : []), rulesOf(patterns ?? "")];
  const inFolders = new Map<string, [string, Ignore][]>();

  function rulesIn(folder: string): [string, Ignore][] {
    const file = join(folder, ".sourceignore");
    const rules =
      inFolders.get(folder) ?? (tree.find(file)?.type === "file" ? [[folder, rulesOf(textOf(tree, file))]] : []);
    inFolders.set(folder, rules);
    return rules;
  }

  /** Flux asks of each file alone, so a later pattern can bring one back from a folder that is ignored. */
  function isIgnored(file: string): boolean {
    const nested = foldersDownTo(dirname(file))
      .filter((each) => isUnder(top, each))
      .flatMap(rulesIn);
    const all: [string, Ignore][] = [[top, weakest], ...nested, [top, strongest]];
    const verdicts = all.map(([folder, rules]) =>
      rules.test(folder === "." ? file : relative(`/${folder}`, `/${file}`)),
    );
    return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  }

  return {
    ...tree,
    find(path) {
      const entry = tree.find(path);
      return entry?.type === "file" && isUnder(top, path) && isIgnored(path) ? undefined : entry;
    },
  };
}
