import { expect, test } from "vitest";
import { clusterGates, parseRelease } from "../../src/releases/release.js";

test("a gate follows its release, and then the cluster's own setting", () => {
  const has = (version: string, gates?: string) => parseRelease(version, gates).has("ImageVolume");
  expect([has("1.30"), has("1.34"), has("1.35"), has("latest")]).toEqual([false, false, true, true]);
  expect([has("1.34", "ImageVolume=true"), has("1.35", "ImageVolume=false")]).toEqual([true, false]);
});

test.each([
  [" kube:ImageVolume = T , ", ["ImageVolume"]],
  ["ImageVolume=1,EnvFiles=true,ImageVolume=0", ["EnvFiles"]],
  ["AllAlpha=true", ["EnvFiles"]],
  ["AllBeta=true", ["ImageVolume"]],
  ["ImageVolume=false,AllBeta=true,AllAlpha=true", ["EnvFiles"]],
  ["SidecarContainers=true", []],
  ["", []],
])("%j turns on %j", (text, on) => {
  const release = parseRelease("1.34", text);
  expect((["ImageVolume", "EnvFiles"] as const).filter((gate) => release.has(gate))).toEqual(on);
});

test.each([
  ["1.34", "ImageVolume", '"ImageVolume" does not set a feature gate'],
  ["1.34", "ImageVolume=yes", "does not set a feature gate"],
  ["1.34", "ImageVolumes=true", 'Kubernetes 1.34 has no feature gate "ImageVolumes"; did you mean ImageVolume?'],
  ["1.30", "ImageVolume=true", "Kubernetes 1.30 has no feature gate"],
  ["1.34", "__proto__=true", "has no feature gate"],
  ["1.36", "ImageVolume=false", "Kubernetes 1.36 locks the feature gate ImageVolume to true"],
  ["1.34", "CronJobTimeZone=true", "no longer has the feature gate CronJobTimeZone"],
])("%s would not start with %s", (version, text, message) => {
  expect(() => parseRelease(version, text)).toThrow(message);
});

test("a release that is not known may have gates that are not known", () => {
  expect(parseRelease("1.99", "Novelty=true").name).toBe("1.99");
});

test("with no release named, the answers stay those of 1.34", () => {
  expect(parseRelease(undefined)).toMatchObject({ name: "1.34", pinned: false });
});

test("of a server's gates, only those that it has switched carry over to another release", () => {
  const gates = { ImageVolume: true, EnvFiles: false, ContainerStopSignals: true, AllBeta: false, Vendor: true };
  const server = { version: "v1.34.3", gates };
  expect(clusterGates(server, "1.34")).toEqual({ ImageVolume: true, ContainerStopSignals: true });
  expect(clusterGates(server, "1.32", "ImageVolume=false")).toEqual({ ImageVolume: false });
});
