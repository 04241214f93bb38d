import type { ObjectMeta, PodTemplateSpec } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { dns1123LabelErrors } from "../../api/names.js";
import { podTemplateOf, podTemplatePath } from "../../api/pod.js";
import type { Release } from "../../releases/release.js";
import { defaultPodTemplate } from "../core/pod/defaults.js";
import { dropGatedPodFields } from "../core/pod/gated-fields.js";
import { podTemplateWarnings } from "../core/pod/warnings.js";
import type { Context, Strategy } from "../strategy.js";

/** Adds what the server does for the pod template of any kind to what it does for one kind alone. */
export function workload<T extends KubeObject>(own: Strategy<T>): Strategy<T> {
  return {
    generation: ["spec"],
    ...own,
    defaults(object, release) {
      own.defaults?.(object, release);
      const template = podTemplateOf(object);
      if (template) defaultTemplate(template, release);
    },
    prepare(object, context) {
      const template = podTemplateOf(object);
      const stored = context.oldObject && podTemplateOf(context.oldObject);
      if (template) dropGatedPodFields(template.spec, stored?.spec, context);
      own.prepare?.(object, context);
    },
    warnings: (object, context) => [...(own.warnings?.(object, context) ?? []), ...templateWarnings(object, context)],
  };
}

function templateWarnings(object: KubeObject, { release, oldObject }: Context): string[] {
  let template = podTemplateOf(object);
  let prefix = `${podTemplatePath(object)?.join(".")}.`;
  if (!template || object.metadata.generation === oldObject?.metadata.generation) return [];
  if (object.kind === "DaemonSet" && oldObject && equalJson(template, podTemplateOf(oldObject))) return [];
  if (object.kind === "ReplicationController") {
    // Kubernetes oddities: an update is warned of the template that it replaces, and old releases name a wrong path.
    if (oldObject) template = podTemplateOf(oldObject) ?? template;
    else if (!release.has("replication-controller-warning-path")) prefix = "template.";
  }
  return podTemplateWarnings(template, prefix, release);
}

function defaultTemplate(template: PodTemplateSpec, release: Release): void {
  defaultPodTemplate(template, release);
  const { hostNetwork, containers = [], initContainers = [] } = template.spec;
  // From 1.28 only the Pod itself gets these.
  const onlyOnPods =
    release.has("host-ports-only-on-pods") && !release.has("DefaultHostNetworkHostPortsInPodTemplates");
  if (onlyOnPods || !hostNetwork) return;
  for (const port of [...containers, ...initContainers].flatMap(({ ports }) => ports ?? [])) {
    if (port.containerPort) port.hostPort ??= port.containerPort;
  }
}

/** For the kinds whose name becomes part of their Pods' names. */
export function podNameWarnings({ metadata }: { metadata: ObjectMeta }, { release, oldObject }: Context): string[] {
  const complaints = oldObject || !release.has("pod-name-warnings") ? [] : dns1123LabelErrors(metadata.name ?? "");
  if (complaints.length === 0) return [];
  return [
    `metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [${complaints.join(" ")}]`,
  ];
}
