import { createRequire } from "node:module";
import Ajv from "ajv";
import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { describe, expect, test } from "vitest";
import type { AdmissionResult } from "../../src/api/result.js";
import type { CaseWriter } from "../../src/report/cases.js";
import { createCheckCases } from "../../src/report/check-cases.js";
import type { Failure } from "../../src/report/check-writer.js";
import { createGithubWriter } from "../../src/report/github.js";
import { createJunitWriter } from "../../src/report/junit.js";
import { createMarkdownWriter } from "../../src/report/markdown.js";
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
          { ruleId: "input", locations: at("file:///my%20files/b.yaml", 2) },
          { locations: at("limit.yaml", 9) },
          { level: "warning", message: { text: "Deployment shop/web: take care" } },
        ],
        tool: { driver: { version: "1.2.3", rules: [{ id: "limit" }, { id: "input" }] } },
        invocations: [{ executionSuccessful: false, toolExecutionNotifications: [{ message: { text: "Bind it." } }] }],
      },
    ]);
  });

  const runOf = (...results: AdmissionResult[]) => {
    const check = createCheckCases(createSarifWriter(TOOL), new Set(["deny"]));
    return JSON.parse(results.map((each) => check.add([each])).join("") + check.end(ending())).runs[0];
  };

  test("has fingerprints that hold when lines and words change, and tell objects and copies apart", () => {
    const hashOf = (...results: AdmissionResult[]): string =>
      runOf(...results).results.at(-1).partialFingerprints.primaryLocationLineHash;
    const first = result([finding()]);
    const moved = result([finding({ message: "far too many" })], { source: { file: "web.yaml", line: 40 } });
    expect(hashOf(moved)).toBe(hashOf(first));
    expect(hashOf(result([finding()], { name: "cart" }))).not.toBe(hashOf(first));
    expect(hashOf(first, moved)).not.toBe(hashOf(first));
  });

  test("names no file that does not exist", () => {
    const source = { file: "<stdin>", line: 1 };
    const run = runOf(
      result([finding({ policySource: source })], { source }),
      result([finding({ policySource: source })]),
    );
    expect(JSON.stringify(run)).not.toContain("stdin");
    expect(run.results).toHaveLength(1);
    expect(run.invocations[0].toolExecutionNotifications).toMatchObject([{ level: "error" }]);
  });

  test("stays within GitHub's 25,000 results, and keeps the errors", () => {
    const warning = result([finding({ action: "warn" })]);
    const run = runOf(...Array(25_000).fill(warning), result([finding()]));
    expect(run.results).toHaveLength(25_000);
    expect(run.results[0].level).toBe("error");
    expect(run.invocations[0].toolExecutionNotifications[0].message.text).toMatch(/^1 more/);
  });
});

describe("Markdown", () => {
  test("lists errors, and folds warnings and notes away", () => {
    expect(report(createMarkdownWriter(TOOL))).toMatchInlineSnapshot(`
      "<!-- kadmit check -->
      ### ❌ kadmit check: 3 errors, 1 warning, 1 note (3 checked)

      - **\`Deployment shop/web\`** at \`web.yaml:3\`
        - \`too many\` (\`limit\`, \`limit.yaml:9\`)
      - **\`/my files/b.yaml:2\`**
        - \`broken\` (\`input\`)
      - **\`Deployment shop/piped\`** at \`<stdin>:7\`
        - \`too many\` (\`limit\`, \`limit.yaml:9\`)

      <details><summary>1 warning</summary>

      - **\`Deployment shop/web\`** at \`web.yaml:3\`
        - \`take care\` (\`limit\`, \`limit.yaml:9\`)

      </details>

      <details><summary>1 note</summary>

      - \`policy-unbound\` × 1
        - \`Bind it.\`

      </details>
      "
    `);
  });

  test("fits a comment, and says what it left out", () => {
    const writer = createMarkdownWriter(TOOL);
    for (let i = 0; i < 3000; i++) {
      const problems = (["error", "warning", "note"] as const).map((level) => ({
        level,
        rule: `rule-${i}`,
        message: "x".repeat(i),
      }));
      writer.add({ name: `web-${i}`, problems });
    }
    const text = writer.end();
    expect(text.length).toBeLessThan(65_536);
    expect(text).toContain("3000 errors, 3000 warnings, 3000 notes");
    expect(text.match(/- … and \d+ more/g)).toHaveLength(3);
  });

  test("has users' text in code spans alone", () => {
    const markup = fc.string({
      unit: fc.constantFrom(...HOSTILE, "`", "``", "@x", "![x](y)", "\\", " "),
      minLength: 1,
    });
    const withoutSpans = (text: string) => text.replace(/(`+)(?!`)[^\n]*?[^`\n]\1(?!`)/g, "SPAN");
    const expected = withoutSpans(oneCase(createMarkdownWriter(TOOL), "plain"));
    fc.assert(
      fc.property(
        markup,
        (text) => void expect(withoutSpans(oneCase(createMarkdownWriter(TOOL), text))).toBe(expected),
      ),
      seeded(300),
    );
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
      "::error file=/my files/b.yaml,line=2,col=4,title=input::broken",
      "::error title=limit::Deployment shop/piped: too many%0Aat <stdin>:7%0Athe policy at limit.yaml:9",
      "::warning file=web.yaml,line=3,title=limit::Deployment shop/web: take care%0Athe policy at limit.yaml:9",
      "::notice title=policy-unbound::Bind it.",
      "",
    ]);
  });

  test("gets each rule among the first ten, and the log says that there are more", () => {
    const writer = createGithubWriter();
    for (const rule of [...Array(30).fill("common"), "rare"]) {
      writer.add({ name: "web", problems: [{ level: "error", rule, message: "no" }] });
    }
    const lines = writer.end().trimEnd().split("\n");
    expect(lines[1]).toBe("::error title=rare::web: no");
    expect(lines.slice(31)).toEqual(["GitHub shows 10 of these 31 errors as annotations."]);
  });

  test("calls an error what --fail-on names", () => {
    expect(report(createGithubWriter(), ["warn"])).toMatch(/^::error .*take care.*\n.*\n::warning .*too many/);
  });

  test("gets one command whatever the text", () => {
    const command = /^::error (file=[^,:\p{Cc}]*,line=1,)?title=[^,:\p{Cc}]*::\P{Cc}*\n$/u;
    fc.assert(
      fc.property(hostile, (text) => command.test(oneCase(createGithubWriter(), text))),
      seeded(300),
    );
  });
});
