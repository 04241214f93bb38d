// State is often written by hand, and has only as much of an object as a policy reads.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createCluster, readManifests } from "../../src/index.js";

const FOLDER = new URL("../live/validation/seeds/", import.meta.url);

test.for([{}, { spec: {} }])("every kind can be judged as an update of one that has only a name and %j", (rest) => {
  const seeds = readdirSync(FOLDER).flatMap((file) => readManifests(readFileSync(new URL(file, FOLDER), "utf8")));
  const cluster = createCluster([], { pods: false });
  const failures = seeds.flatMap((object) => {
    const { apiVersion, kind, metadata } = object;
    try {
      cluster.admit({ operation: "UPDATE", object, oldObject: { apiVersion, kind, metadata, ...rest } });
      return [];
    } catch (error) {
      return `${kind}: ${(error as Error).stack?.split("\n", 3)}`;
    }
  });
  expect([seeds.length > 50, failures]).toEqual([true, []]);
});
