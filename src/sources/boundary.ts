// Where a repository ends. What is in it may come from anyone, and must not lead out of it.
import { dirname, isAbsolute, join, relative } from "pathe";
import { type Host, typeAt } from "./host.js";

export function isWithin(folder: string, path: string): boolean {
  return !/^\.\.(?:\/|$)/.test(relative(folder, path)) && !isAbsolute(relative(folder, path));
}

/** The folder itself and those above it, the nearest first. */
function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

/** The top of the git work tree that has this real path. */
export function workTreeOf(folder: string, host: Host): string | undefined {
  return ancestorsOf(folder).find((each) => typeAt(host, join(each, ".git")));
}

/** The real path of the repository that has this folder. Outside git, that is the current folder or the folder itself. */
export function boundaryOf(folder: string, host: Host): string {
  const [real, current] = [host.realPath(folder), host.realPath(".")];
  return workTreeOf(real, host) ?? (isWithin(current, real) ? current : real);
}

/** `.git` is not the repository's content, and in CI it holds a token. */
export function isContentOf(boundary: string, realPath: string): boolean {
  return isWithin(boundary, realPath) && !/(?:^|\/)\.git(?:\/|$)/i.test(relative(boundary, realPath));
}
