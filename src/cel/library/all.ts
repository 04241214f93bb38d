import { arithmetic } from "./arithmetic.js";
import { authorization, authorizationSelectors } from "./authz.js";
import { cidrs } from "./cidrs.js";
import { conversions } from "./conversions.js";
import { core, mixedComparisons, twoVariableMacros } from "./core.js";
import { stringFormatting } from "./format-template.js";
import { ips } from "./ips.js";
import type { Library } from "./library.js";
import { listExtensions } from "./list-extensions.js";
import { listIncludes, lists, sets } from "./lists.js";
import { namedFormats } from "./named-formats.js";
import { optionals } from "./optionals.js";
import { quantities } from "./quantities.js";
import { regex } from "./regex.js";
import { semver } from "./semver.js";
import { strings } from "./strings.js";
import { times } from "./times.js";
import { urls } from "./urls.js";

/** What every expression has, given a new enough release. The dates are those of apiserver's `cel/environment/base.go`. */
export const LIBRARIES: readonly Library[] = [
  core,
  arithmetic,
  conversions,
  times,
  urls,
  regex,
  lists,
  authorization,
  mixedComparisons,
  optionals,
  quantities,
  strings,
  stringFormatting,
  sets,
  ips,
  cidrs,
  namedFormats,
  authorizationSelectors,
  twoVariableMacros,
  semver,
  listExtensions,
  listIncludes,
];
