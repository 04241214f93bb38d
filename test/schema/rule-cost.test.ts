import { expect, test } from "vitest";
import { createCluster, readManifests } from "../../src/index.js";

const definition = (limits: string) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: shelves.shop.example }
spec:
  group: shop.example
  scope: Namespaced
  names: { plural: shelves, kind: Shelf }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            aisles:
              type: array
              items: { type: string, maxLength: 63 }
              x-kubernetes-validations:
                - rule: self.all(a, a.matches('^[a-z]+(-[a-z0-9]+)*$'))
              ${limits}
`;

const findingsOf = (limits: string) => createCluster().check(readManifests(definition(limits))).results[0]?.findings;

test("a rule that may cost too much is refused at its line, though the server names another path", () => {
  expect(findingsOf("")?.[0]).toMatchObject({
    message: expect.stringMatching(
      /^spec.validation.openAPIV3Schema.*rule: Forbidden: estimated rule cost exceeds budget/,
    ),
    source: { line: 20 },
  });
  expect(findingsOf("maxItems: 100")).toEqual([]);
});
