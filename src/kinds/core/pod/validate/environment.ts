import type {
  Container,
  EnvFromSource,
  EnvVar,
  EnvVarSource,
  FileKeySelector,
  SecretKeySelector,
  Volume,
} from "../../../../api/generated/built-in.js";
import {
  asPrefix,
  complaints,
  configKeyErrors,
  dns1123LabelErrors,
  dns1123SubdomainErrors,
  dotErrors,
  nameRule,
} from "../../../../api/names.js";
import { containersOf } from "../../../../api/pod.js";
import type { Field, Format } from "../../../toolkit/field.js";
import { membersSet } from "../../../toolkit/members.js";
import { backstepErrors } from "../../../toolkit/paths.js";
import { ENV_FIELD_PATHS, fieldReference, resourceReference } from "./downward-api.js";
import { type PodScope, storedContainerHas } from "./scope.js";

const SOURCES = ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"] as const;
const ONLY_ONE = "may not have more than one field specified at a time";
const STRICT_NAME = nameRule(
  "[-._a-zA-Z][-._a-zA-Z0-9]*",
  Infinity,
  "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  ["my.env-name", "MY_ENV.NAME", "MyEnvName1"],
);
const RELAXED_RULE = "a valid environment variable name must consist only of printable ASCII characters other than '='";

const strictNameErrors: Format = (name) => [...complaints(STRICT_NAME, name), ...dotErrors(name)];
const relaxedNameErrors: Format = (name) => (/^[ -<>-~]+$/.test(name) ? [] : [RELAXED_RULE]);

export function environment(container: Field<Container>, scope: PodScope): void {
  if (!container.value.env && !container.value.envFrom) return;
  const nameErrors = allowsAnyName(scope) ? relaxedNameErrors : strictNameErrors;
  container.at("env").each((variable) => {
    variable.at("name").required().matches(nameErrors);
    variable.at("valueFrom").check(valueSource, variable.value);
  });
  container.at("envFrom").each((source) => wholeSource(source, nameErrors));
}

/** Before the rule was relaxed for all, it is for an update that keeps a name which only the relaxed rule takes. */
function allowsAnyName(scope: PodScope): boolean {
  const { spec } = scope;
  if (spec.release.has("RelaxedEnvironmentVariableValidation")) return true;
  if (!spec.isUpdate) return false;
  const namesOf = ({ env = [], envFrom = [] }: Container) => [
    ...env.map(({ name }) => name),
    ...envFrom.map(({ prefix = "" }) => prefix),
  ];
  const onlyRelaxed = (name: string) => strictNameErrors(name).length > 0 && relaxedNameErrors(name).length === 0;
  const unusual = new Set(containersOf(spec.value).flatMap(namesOf).filter(onlyRelaxed));
  return storedContainerHas(scope, (container) => namesOf(container).some((name) => unusual.has(name)));
}

function valueSource(source: Field<EnvVarSource>, { value }: EnvVar): void {
  source.at("fieldRef").check(fieldReference, ENV_FIELD_PATHS);
  source.at("resourceFieldRef").check(resourceReference, false);
  source.at("configMapKeyRef").check(keyReference);
  source.at("secretKeyRef").check(keyReference);
  source.at("fileKeyRef").check(fileReference);
  const count = membersSet(source, SOURCES).length;
  if (count === 0) {
    const choices = SOURCES.slice(0, source.release.has("EnvFiles") ? 5 : 4).map((name) => `\`${name}\``);
    source.invalid(`must specify one of: ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`, "");
  } else if (value) source.invalid("may not be specified when `value` is not empty", "");
  else if (count > 1) source.invalid(ONLY_ONE, "");
}

function keyReference(reference: Field<SecretKeySelector>): void {
  reference.at("name").or("").matches(dns1123SubdomainErrors);
  reference.at("key").required().matches(configKeyErrors);
}

function fileReference(reference: Field<FileKeySelector>): void {
  reference.at("key").required().matches(relaxedNameErrors);
  reference.at("volumeName").required().matches(dns1123LabelErrors);
  reference.at("path").required().matches(backstepErrors);
}

function wholeSource(source: Field<EnvFromSource>, nameErrors: Format): void {
  source.at("prefix").matches(nameErrors);
  const references = membersSet(source, ["configMapRef", "secretRef"]);
  // Kubernetes oddity: the name is checked as a prefix, so it may end in a dash.
  for (const each of references) {
    source
      .at(each)
      .at("name")
      .required()
      .matches((name) => dns1123SubdomainErrors(asPrefix(name)));
  }
  if (references.length === 0) source.renamed().invalid("must specify one of: `configMapRef` or `secretRef`", "");
  if (references.length > 1) source.renamed().invalid(ONLY_ONE, "");
}

/** A file of variables must be in an emptyDir, where an init container can have written it. */
export function fileKeyVolumes({ spec, containers }: PodScope, ownVolumes?: readonly Field<Volume>[]): void {
  let byName: Map<string, Volume> | undefined;
  for (const container of containers) {
    container.value.env?.forEach(({ valueFrom }, i) => {
      if (!valueFrom?.fileKeyRef) return;
      byName ??= new Map((ownVolumes ?? spec.at("volumes").items()).map(({ value }) => [value.name, value]));
      const name = container.at("env").item(i).at("valueFrom").at("fileKeyRef").at("volumeName");
      const volume = byName.get(valueFrom.fileKeyRef.volumeName);
      if (!volume) name.notFound();
      else if (!volume.emptyDir) name.invalid("referenced volume must be of type emptyDir");
    });
  }
}
