import { UNIT } from "../../../../cel/library/cost.js";
import type { Library } from "../../../../cel/library/library.js";
import { LibraryValue } from "../../../../cel/library/library-value.js";
import { BOOL, func, method, opaqueType, STRING, type Typed } from "../../../../cel/library/overload.js";
import type { CelType } from "../../../../cel/types.js";
import { CelError } from "../../../../cel/values.js";

const IMAGE: Typed<Image> = opaqueType("kyverno.image");
const DOCKER_HUB = "index.docker.io";

class Image extends LibraryValue {
  constructor(
    readonly registry: string,
    readonly repository: string,
    /** Empty where there is a digest. */
    readonly tag: string,
    readonly digest: string,
  ) {
    super();
  }

  get type(): CelType {
    return IMAGE;
  }

  override print(): string {
    return `image("${this.registry}/${this.repository}${this.digest ? `@${this.digest}` : `:${this.tag}`}")`;
  }

  protected sameAs(other: this): boolean {
    return this.print() === other.print();
  }
}

/** The first part is a registry only if it has a dot or a port. */
const REFERENCE = /^(?:([\w-]*[.:][\w.:-]*)\/)?([a-z\d_./-]{2,255})(?::([\w.-]{0,128}))?(?:@(sha256:[a-f\d]{64}))?$/;
const LONGEST_REFERENCE = 1024;

function parse(reference: string): Image | CelError {
  const [, host, path, tag, digest = ""] = (reference.length <= LONGEST_REFERENCE && REFERENCE.exec(reference)) || [];
  if (path === undefined) return new CelError(`could not parse reference: ${reference}`);
  const registry = host === undefined || host === "docker.io" ? DOCKER_HUB : host;
  const repository = registry === DOCKER_HUB && !path.includes("/") ? `library/${path}` : path;
  return new Image(registry, repository, digest ? "" : tag || "latest", digest);
}

export const images: Library = {
  name: "Kyverno's image references",
  overloads: () => [
    func("image", [STRING], IMAGE, UNIT, parse),
    func("parseImageReference", [STRING], IMAGE, UNIT, parse),
    func("isImage", [STRING], BOOL, UNIT, (reference) => parse(reference) instanceof Image),
    method(IMAGE, "containsDigest", [], BOOL, UNIT, ({ digest }) => digest !== ""),
    method(IMAGE, "identifier", [], STRING, UNIT, ({ digest, tag }) => digest || tag),
    ...(["registry", "repository", "tag", "digest"] as const).map((part) =>
      method(IMAGE, part, [], STRING, UNIT, (image) => image[part]),
    ),
  ],
};
