// A CRD's schemas, and what its stored form lets them keep.
import { equalJson, type Json } from "../../../api/json.js";
import type { DefaultsContext } from "../../../schema/custom/checks/defaults.js";
import type { Leniency } from "../../../schema/custom/checks/leniency.js";
import { lenienciesOf, schemaErrors } from "../../../schema/custom/checks/schema.js";
import { RULES } from "../../../schema/custom/checks/tree.js";
import type { SchemaProps } from "../../../schema/custom/schema.js";
import type { Field } from "../../toolkit/field.js";
import { nodesOf, type Spec, schemasOf, type Version } from "./definition.js";
import { eachDistinct } from "./versions.js";

const hasDefault = (props: SchemaProps): boolean => props.default !== undefined;
const hasExtension = (props: SchemaProps): boolean => Object.keys(props).some((key) => key.startsWith("x-kubernetes-"));

/** Only a CRD from before 1.22 can keep unknown fields, or have a version without a schema. */
function checkOldForms(spec: Field<Spec>): void {
  const { value, stored } = spec;
  const hadAll = stored === undefined || schemasOf(stored).length === stored.versions?.length;
  (spec.at("versions") as Field<Version[] | undefined>).each((version) => {
    const isNeeded = hadAll || (version.value.served && !value.preserveUnknownFields);
    if (isNeeded) version.at("schema").at("openAPIV3Schema").required();
  });
  if (!value.preserveUnknownFields) return;
  const preserves = spec.at("preserveUnknownFields");
  if (nodesOf(value).some(hasDefault)) preserves.invalid("must be false in order to use defaults in the schema");
  if (!preserves.stored)
    preserves.invalid(
      "cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead",
    );
  spec
    .at("conversion")
    .at("strategy")
    .must((strategy) => strategy === "None", "must be None if spec.preserveUnknownFields is true");
}

export function validateSchemas(spec: Field<Spec>, context: DefaultsContext): void {
  const { value, stored } = spec;
  checkOldForms(spec);

  const storedExpressions = new Set(
    nodesOf(stored).flatMap(
      (props) => props[RULES]?.flatMap(({ rule, messageExpression }) => [rule, messageExpression]) ?? [],
    ),
  );
  let leniencies: Leniency[] | undefined;
  function spares(leniency: Leniency): boolean {
    leniencies ??= schemasOf(stored).flatMap((root) => lenienciesOf(root, context));
    if (!leniencies.includes(leniency)) return false;
    if (leniency !== "no-structure") return true;
    return (
      value.preserveUnknownFields === true && !nodesOf(value).some((props) => hasDefault(props) || hasExtension(props))
    );
  }

  eachDistinct(spec, "schema", (schema, owners) => {
    const root = schema.at("openAPIV3Schema");
    if (root.value === undefined) return;
    const before = stored?.versions?.find(({ name }) => name === owners[0].name)?.schema;
    const errors = schemaErrors(root.value, root.path, {
      ...context,
      spares,
      hasStatus: owners.some(({ subresources }) => subresources?.status),
      isStored: (expression) => storedExpressions.has(expression),
      isUnchanged: context.release.has("crd-unchanged-costs-spared") && equalJson(before as Json, schema.value as Json),
    });
    const index = value.versions?.indexOf(owners[0]) ?? 0;
    const written = ["spec", "versions", index, "schema"];
    root.report(errors.map((error) => ({ ...error, realPath: [...written, ...error.path.slice(schema.path.length)] })));
  });
}
