import { equalJson, getKey } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { pathSegmentErrors } from "../api/names.js";
import { goQuote } from "../api/text.js";
import type { Release } from "../releases/release.js";
import type { MetadataCheck } from "../schema/custom/extensions.js";
import { validateCustomResource } from "../schema/custom/validate.js";
import type { Kind } from "../schema/kind.js";
import { STANDARD_FINALIZERS, validateMetadata } from "./metadata.js";
import { copyField } from "./shared/fields.js";
import type { Strategy, ValidationContext } from "./strategy.js";
import { type Field, inspect } from "./toolkit/field.js";

/** For the metadata of an object inside another, which needs no name. */
export function embeddedMetadataCheck(outer: Kind, release: Release): MetadataCheck {
  return (metadata) =>
    inspect({ metadata: { name: "unnamed", ...metadata } }, undefined, release, (embedded) =>
      validateMetadata(embedded.at("metadata"), outer, pathSegmentErrors),
    );
}

/** What the server does for a custom kind. Whether `status` is special depends on its CRD. */
export function customStrategy(kind: Kind): Strategy {
  const ownsStatus = kind.subresources.includes("status");
  function validate(object: Field<KubeObject>, { release, subresource, warn }: ValidationContext): void {
    const options = { release, subresource, checkMetadata: embeddedMetadataCheck(kind, release), warn };
    object.report(validateCustomResource(kind, object.value, object.stored, options));
  }
  return {
    prepare(object, { oldObject }) {
      if (ownsStatus) {
        if (oldObject) copyField(object, oldObject, "status");
        else delete object.status;
      }
      if (!oldObject || !sameContent(object, oldObject)) {
        object.metadata.generation = (oldObject?.metadata.generation ?? 0) + 1;
      }
    },
    prepareStatus(object, stored) {
      for (const key of contentOf(object, stored)) if (key !== "status") copyField(object, stored, key);
      copyField(object, stored, "metadata");
    },
    validate,
    validateStatus: validate,
    warnings({ metadata: { finalizers = [] } }, { release, oldObject }) {
      const advice =
        "prefer a domain-qualified finalizer name to avoid accidental conflicts with other finalizer writers";
      return (!release.has("custom-finalizer-warnings") ? [] : finalizers)
        .filter((name) => !name.includes("/") && !STANDARD_FINALIZERS.includes(name))
        .filter((name) => !oldObject?.metadata.finalizers?.includes(name))
        .map((name) => `metadata.finalizers: ${goQuote(name)}: ${advice}`);
    },
  };
}

function contentOf(...objects: KubeObject[]): string[] {
  return [...new Set(objects.flatMap(Object.keys))].filter((key) => key !== "metadata");
}

function sameContent(object: KubeObject, stored: KubeObject): boolean {
  return contentOf(object, stored).every((key) => equalJson(getKey(object, key), getKey(stored, key)));
}
