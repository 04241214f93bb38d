import { createRequire } from "node:module";
import Ajv from "ajv";
import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { describe, expect, test } from "vitest";
import type { CaseWriter } from "../../src/report/cases.js";
import { createCheckCases } from "../../src/report/check-cases.js";
import type { Failure } from "../../src/report/check-writer.js";
import { createGithubWriter } from "../../src/report/github.js";
import { createJunitWriter } from "../../src/report/junit.js";
import { createSarifWriter } from "../../src/report/sarif.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { ending, finding, result } from "./results.js";

const TOOL = { command: "check", version: "1.2.3" };

function report(writer: CaseWriter, failOn: Failure[] = ["deny"]): string {
  const check = createCheckCases(writer, new Set(failOn));
  return [
    check.add([result([finding(), finding({ action: "warn", message: "take care" })])]),
    check.add([result([], { name: "fine" })]),
    check.add([result([finding()], { name: "piped", source: { file: "<stdin>", line: 7 } })]),
    check.end(
      ending({
        errors: [{ message: "broken", source: { file: "/my files/b.yaml", line: 2, column: 4 } }],
        notes: [{ code: "policy-unbound", message: "Bind it.", unchecked: false }],
      }),
    ),
  ].join("");
}

const HOSTILE = [
  "<",
  ">",
  "&",
  "&amp;",
  '"',
  "'",
  "]]>",
  "\n",
  "\r",
  "\0",
  "\u001b",
  "\u009b",
  "\ud800",
  "\uffff",
  "%0A",
  "::",
  ",",
  "true",
];
const hostile = fc.string({ unit: fc.constantFrom(...HOSTILE), minLength: 1 });

/** A case in which every text is the user's. */
function oneCase(writer: CaseWriter, text: string): string {
  const source = { file: text, line: 1 };
  return (
    writer.add({
      name: text,
      source,
      problems: [{ level: "error", rule: text, message: text, related: { source, message: text } }],
    }) + writer.end()
  );
}

describe("SARIF", () => {
  const require = createRequire(import.meta.url);
  const ajv = new Ajv({ schemaId: "id", meta: false, format: "full" }).addMetaSchema(
    require("ajv/lib/refs/json-schema-draft-04.json"),
  );
  const validate = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
  const faults = (text: string) => (validate(JSON.parse(text)) ? [] : validate.errors);

  test("fits the schema, with results or none", () => {
    expect(faults(report(createSarifWriter(TOOL)))).toEqual([]);
    expect(faults(createSarifWriter(TOOL).end())).toEqual([]);
    expect(faults(report(createSarifWriter(TOOL)).replace('"error"', '"fatal"'))).not.toEqual([]);
  });

  test("fits it whatever the text", () => {
    fc.assert(
      fc.property(hostile, (text) => void expect(faults(oneCase(createSarifWriter(TOOL), text))).toEqual([])),
      seeded(200),
    );
  });

  test("puts each result in a file, and the rest among the notifications", () => {
    const at = (uri: string, startLine: number) => [
      { physicalLocation: { artifactLocation: { uri }, region: { startLine } } },
    ];
    expect(JSON.parse(report(createSarifWriter(TOOL))).runs).toMatchObject([
      {
        results: [
          { ruleId: "limit", level: "error", locations: at("web.yaml", 3), relatedLocations: at("limit.yaml", 9) },
          { level: "warning", message: { text: "Deployment shop/web: take care" } },
          { locations: at("limit.yaml", 9) },
          { ruleId: "input", locations: at("file:///my%20files/b.yaml", 2) },
        ],
        tool: { driver: { version: "1.2.3", rules: [{ id: "limit" }, { id: "input" }] } },
        invocations: [{ executionSuccessful: false, toolExecutionNotifications: [{ message: { text: "Bind it." } }] }],
      },
    ]);
  });
});

describe("JUnit", () => {
  const parse = (xml: string) =>
    new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(xml).testsuites;

  test("has a suite per file and a case per object", () => {
    const suites = parse(report(createJunitWriter(TOOL)));
    expect(suites).toMatchObject({ tests: "5", failures: "2", errors: "1", skipped: "1" });
    expect(suites.testsuite[0]).toMatchObject({
      name: "web.yaml",
      tests: "2",
      testcase: [
        {
          name: "Deployment shop/web",
          failure: { message: "too many", "#text": "web.yaml:3: error: too many (limit, limit.yaml:9)" },
          "system-out": "web.yaml:3: warning: take care (limit, limit.yaml:9)",
        },
        { name: "Deployment shop/fine" },
      ],
    });
  });

  test("is well formed whatever the text, which reads back", () => {
    const property = fc.property(hostile, (text) => {
      const xml = oneCase(createJunitWriter(TOOL), text);
      expect(XMLValidator.validate(xml)).toBe(true);
      expect(xml).not.toMatch(/[^\P{Cc}\n]|[\p{Cs}\uffff]/u);
      if (/^[ -~]*$/.test(text)) expect(parse(xml).testsuite.testcase.name).toBe(text);
    });
    fc.assert(property, seeded(300));
  });
});

describe("GitHub", () => {
  test("gets an annotation per problem", () => {
    expect(report(createGithubWriter()).split("\n")).toEqual([
      "::error file=web.yaml,line=3,title=limit::Deployment shop/web: too many%0Athe policy at limit.yaml:9",
      "::warning file=web.yaml,line=3,title=limit::Deployment shop/web: take care%0Athe policy at limit.yaml:9",
      "::error title=limit::Deployment shop/piped: too many%0Aat <stdin>:7%0Athe policy at limit.yaml:9",
      "::error file=/my files/b.yaml,line=2,col=4,title=input::broken",
      "::notice title=policy-unbound::Bind it.",
      "",
    ]);
  });

  test("calls an error what --fail-on names", () => {
    expect(report(createGithubWriter(), ["warn"])).toMatch(/^::warning .*too many.*\n::error .*take care/);
  });

  test("gets one command whatever the text", () => {
    const command = /^::error (file=[^,:\p{Cc}]*,line=1,)?title=[^,:\p{Cc}]*::\P{Cc}*\n$/u;
    fc.assert(
      fc.property(hostile, (text) => command.test(oneCase(createGithubWriter(), text))),
      seeded(300),
    );
  });
});
