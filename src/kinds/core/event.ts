import type { Event } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import { pathSegmentErrors, qualifiedNameErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { ifChanged } from "../toolkit/updates.js";

/** The server holds an event in the core group's form, and its errors use those names. By them, the newer names. */
const NEWER_NAMES: Readonly<Record<string, string>> = {
  involvedObject: "regarding",
  message: "note",
  source: "deprecatedSource",
  firstTimestamp: "deprecatedFirstTimestamp",
  lastTimestamp: "deprecatedLastTimestamp",
  count: "deprecatedCount",
};
const DEPRECATED = ["firstTimestamp", "lastTimestamp", "count", "source"] as const;
const FIXED = [
  ...DEPRECATED,
  "involvedObject",
  "reason",
  "message",
  "type",
  "eventTime",
  "action",
  "related",
  "reportingInstance",
] as const;

function fieldOf<Name extends keyof Event & string>(event: Field<Event>, name: Name): Field<Event[Name]> {
  const written = event.value.apiVersion === "v1" ? name : (NEWER_NAMES[name] ?? name);
  return event.at(written as Name).renamed(name);
}

function reporterOf(event: Field<Event>): Field<string | undefined> {
  if (event.value.apiVersion !== "v1") return event.at("reportingController" as "reportingComponent");
  const reporter = event.at("reportingComponent");
  return event.release.has("misprinted-paths-mended") ? reporter : reporter.renamed("reportingController");
}

export const eventStrategy: Strategy<Event> = {
  nameRule: pathSegmentErrors,
  metadataLast: true,
  validate(event) {
    const { metadata, eventTime } = event.value;
    const about = fieldOf(event, "involvedObject").at("namespace").or("");
    // An event about a cluster-scoped object has its home in one of these.
    const homes = eventTime ? ["default", "kube-system"] : ["default"];
    const fits = about.value
      ? !!eventTime || about.value === metadata.namespace
      : homes.includes(metadata.namespace ?? "");
    if (!fits) about.invalid("does not match event.namespace");
    if (!eventTime) return;
    reporterOf(event).or("").matches(qualifiedNameErrors).required();
    for (const [name, limit] of [
      ["reportingInstance", 128],
      ["action", 128],
      ["reason", 128],
      ["message", 1024],
    ] as const) {
      const text = name === "message" ? fieldOf(event, name) : fieldOf(event, name).required();
      if (byteLength(text.value ?? "") > limit) text.invalid(`can have at most ${limit} characters`, "");
    }
  },
};

/** Through events.k8s.io/v1, the same object is held to more. */
export const newerEventStrategy: Strategy<Event> = {
  validate(event, context) {
    eventStrategy.validate?.(event, context);
    if (event.value.apiVersion.endsWith("beta1")) return;
    ifChanged(event.at("series"), (series) => {
      if ((series.value.count ?? 0) < 2) series.at("count").invalid("should be at least 2", "");
      series.at("lastObservedTime").required();
    });
    if (event.isUpdate) {
      for (const name of FIXED) fieldOf(event, name).immutable();
      reporterOf(event).immutable();
      return;
    }
    const { type = "" } = event.value;
    event.at("eventTime").required();
    if (type !== "Normal" && type !== "Warning") event.at("type").invalid(`has invalid value: ${type}`, "");
    for (const name of DEPRECATED) {
      const field = fieldOf(event, name);
      if (field.isSet && !equalJson(field.value, {})) field.invalid("needs to be unset", "");
    }
  },
};
