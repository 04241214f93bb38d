// Drives the packed package's playground in Chromium. KADMIT_SAVE names a folder for screenshots.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { EXAMPLES } from "../../playground/examples/list.js";
import { fragmentOf } from "../../playground/state/link.js";
import { workspaceOf } from "../../playground/state/workspace.js";
import type { CheckReport } from "../../src/api/result.js";
import type { DrainReport } from "../../src/disruption/report.js";
import { folderWith, ROOT } from "../cli/kadmit.js";
import { launch, Visit } from "./playground/browser.js";
import { type Installed, install, type Served } from "./playground/package.js";

const folderOf = (example: string) => join(ROOT, "playground/examples", example);
const exampleFile = (path: string) => readFileSync(folderOf(path), "utf8");
const SECRET = "apiVersion: v1\nkind: Secret\nmetadata: { name: db }\nstringData: { password: hunter2 }\n";

let kadmit: Installed;
let served: Served;
let browser: Browser;

beforeAll(async () => {
  kadmit = install();
  [served, browser] = await Promise.all([kadmit.serve([]), launch()]);
});

afterAll(async () => {
  served?.stop();
  await browser?.close();
  if (kadmit) rmSync(kadmit.project, { recursive: true, force: true });
});

async function visiting(address = served.address, options?: BrowserContextOptions): Promise<Visit> {
  const visit = await Visit.start(browser, address, options);
  await visit.open(address);
  return visit;
}

async function listening(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("on a static host, in any folder, the first verdict needs under 500 KB compressed", async () => {
  let compressed = 0;
  const types = {
    html: "text/html",
    js: "text/javascript",
    css: "text/css",
    json: "application/json",
    svg: "image/svg+xml",
  };
  let sendEditors = () => {};
  const verdictSeen = new Promise<void>((resolve) => (sendEditors = resolve));
  const host = await listening(async ({ url = "" }, response) => {
    const name = url.replace("/some/folder/", "") || "index.html";
    // What the verdict is shown without, it does not need.
    if (name.startsWith("assets/view-")) await verdictSeen;
    const body = gzipSync(readFileSync(join(kadmit.site, name)));
    compressed += body.length;
    const type = types[name.replace(/.*\./, "") as keyof typeof types];
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=60" })
      .end(body);
  });
  const visit = await visiting(`${host}/some/folder/`);
  await visit.shows("at most 5 replicas, not 8");
  const forVerdict = compressed;
  expect(forVerdict).toBeLessThan(500_000);
  sendEditors();
  await visit.editor("Policies").waitFor();
  if (process.env.KADMIT_COUNT) console.log(`${forVerdict} bytes for the first verdict, ${compressed} with editors`);

  // The page's own policy holds without our server's headers. The other origin is a server of this test.
  let asked = 0;
  const other = await listening((_, response) => response.end(String(asked++)));
  expect(await visit.page.evaluate(`fetch("${other}", { mode: "no-cors" }).then(() => "sent", () => "refused")`)).toBe(
    "refused",
  );
  expect(asked).toBe(0);
  expect(visit.faults.splice(0).join()).toContain("Content Security Policy");
});

test("every example gives the command's results, a suite that passes and a program that compiles", async () => {
  const visit = await visiting();
  const programs: string[] = [];
  for (const [name, { title, kubeVersion, user, groups }] of Object.entries(EXAMPLES)) {
    const flags = Object.entries({ "--kube-version": kubeVersion, "--as": user, "--as-group": groups })
      .flatMap(([flag, value]) => (value ? [flag, value] : []))
      .concat(name === "immutable" ? ["--previous", "previous.yaml"] : []);
    const args = [
      "check",
      "--explain",
      "--show-objects",
      "-o",
      "json",
      "-p",
      "policies.yaml",
      "manifests.yaml",
      ...flags,
    ];
    const { stdout } = kadmit.run(args, folderOf(name));
    const report = JSON.parse(stdout) as CheckReport;
    expect(report.errors, name).toEqual([]);

    await visit.example(title);
    await visit.tab("Admission");
    expect(await visit.results.locator(".verdict").allInnerTexts(), name).toEqual(
      report.results.map(({ allowed }) => (allowed ? "Admitted" : "Denied")),
    );
    const shown = await visit.results.innerText();
    for (const { action, message } of report.results.flatMap(({ findings }) => findings))
      if (action !== "mutate") expect(shown, name).toContain(message);
    expect(await visit.results.locator(".problems").count(), name).toBe(0);

    await visit.press("Export");
    expect(JSON.parse(await visit.exported("Report")), name).toEqual(report);
    writeFileSync(join(kadmit.project, `${name}.test.yaml`), await visit.exported("Test suite"));
    if (
      /^kind: \w+(Policy|Budget)$/m.test(exampleFile(`${name}/policies.yaml`) + exampleFile(`${name}/manifests.yaml`))
    ) {
      programs.push(`${name}.mts`);
      writeFileSync(join(kadmit.project, `${name}.mts`), await visit.exported("Pulumi program"));
    }
    await visit.closeDialog();
  }

  const tested = kadmit.run(["test", "."], kadmit.project);
  expect(tested.stdout).toMatch(new RegExp(`in ${Object.keys(EXAMPLES).length} suites: \\d+ passed\n`));
  expect(tested.code).toBe(0);
  expect(programs.length).toBeGreaterThan(5);
  const tsc = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
  ];
  const compiled = spawnSync(process.execPath, [...tsc, ...programs], { cwd: kadmit.project, encoding: "utf8" });
  expect(compiled).toMatchObject({ status: 0, stdout: "" });
});

test("the editors mark faults inside CEL, complete fields and functions, and follow a finding", async () => {
  const visit = await visiting();
  const { page } = visit;
  await visit.shows("object.spec.replicas is 8");
  await visit.shows("cost 7 of 1,000,000");
  await visit.press("at most 5 replicas, not 8");
  const activeLine = page.locator(".cm-focused .cm-activeLine");
  await visit.shows("replicas: 8", activeLine);
  await visit.press("policies.yaml:14");
  await visit.shows("expression: object.spec.replicas <= 5", activeLine);

  const options = page.locator(".cm-tooltip-autocomplete");
  await page.keyboard.press("End");
  await page.keyboard.type(" && object.spec.pau");
  await visit.shows("paused", options);
  await page.keyboard.press("Escape");
  await visit.shows("undefined field 'pau'");
  await visit.shows("pau", visit.editor("Policies").locator(".cm-lintRange").first());

  await visit.paste(
    "Manifests",
    "apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec:\n  containers:\n    - name: a\n      ",
  );
  await page.keyboard.type("imagePu");
  await visit.shows("imagePullPolicy", options);
  await page.keyboard.press("Escape");
  await page.keyboard.type(": [");
  await visit.shows("No full answer: 1 error in the files");
  await page.keyboard.press("Tab");
  // The editor drops its class a moment after it has lost the focus.
  await page.locator(".cm-focused").waitFor({ state: "detached" });

  await visit.example("A mutating policy");
  expect((await visit.results.locator("ins").allInnerTexts()).join("\n")).toMatch(/name: proxy[^]*mesh: proxied/);
  await visit.example("Who is asking");
  await visit.shows('its match condition "is-a-load-balancer" is false');
  await page.getByLabel("Groups").fill("network");
  await visit.shows("None denied");
  await page.getByLabel("Kubernetes", { exact: true }).selectOption("1.31");
  await visit.shows("as Kubernetes 1.31");
});

test("a PodSecurityPolicy's migration gives its verdicts on a current release", async () => {
  const visit = await visiting();
  const verdicts = () => visit.results.locator(".verdict").allInnerTexts();
  await visit.example("PodSecurityPolicy");
  expect(await verdicts()).toEqual(["Admitted", "Denied"]);
  await visit.press("Migrate");
  await visit.shows("as Kubernetes 1.34");
  expect(await verdicts()).toEqual(["Admitted", "Denied"]);
  await visit.shows("allowPrivilegeEscalation: false");
  await visit.shows("What does not carry over", visit.editor("Policies"));
});

test("the expression pane answers as eval, and the drain pane as drain", async () => {
  const visit = await visiting();
  const { page } = visit;
  await visit.tab("Expression");
  const args = ["eval", EXAMPLES.validating?.expression ?? "", "-f", "manifests.yaml", "-p", "policies.yaml"];
  const [value, typeAndCost = ""] = kadmit.run(args, folderOf("validating")).stdout.split("\n");
  expect(await page.getByRole("group", { name: "Value" }).innerText()).toBe(value);
  await visit.shows(typeAndCost.slice(typeAndCost.indexOf("cost")));
  await visit.paste("Expression", "1 + nobody");
  await visit.shows("undeclared reference to 'nobody'");
  await visit.shows("nobody", visit.editor("Expression").locator(".cm-lintRange"));

  await visit.example("Budgets in a drain");
  const drained = kadmit.run(["drain", "old-1", "old-2", "-f", ".", "-o", "json"], folderOf("budgets"));
  const [drain] = (JSON.parse(drained.stdout) as DrainReport).drains;
  const pods = (state: string) => visit.results.locator(`.pods .${state}`);
  await visit.shows(drain?.blockers[0]?.cause ?? "a blocker");
  await visit.shows(drain?.pending[0]?.message ?? "a pending pod");
  await visit.shows("shop/db-1", pods("blocked"));
  await visit.shows("shop/db-0", pods("pending"));
  expect(await pods("evicted").count()).toBe(drain?.moves?.length);
  await visit.press("Replay");
  await visit.shows("Before the drain.");
  expect(await pods("evicted").count()).toBe(0);
  await visit.press("Next");
  await visit.shows(`Round 1: ${drain?.moves?.[0]?.pod} is evicted from ${drain?.moves?.[0]?.from}.`);
  await page.getByLabel("Surge").fill("2");
  await visit.shows("The drain of old-1, old-2 finishes");
});

test("work survives a reload and an example, and travels in a link", async () => {
  const visit = await visiting();
  const { page } = visit;
  await visit.paste("Manifests", exampleFile("validating/manifests.yaml").replace("replicas: 8", "replicas: 77"));
  await page.reload();
  await visit.shows("not 77");
  await visit.example("Params");
  await visit.press("Back to what you had");
  await visit.shows("not 77");
  await visit.example("Pod Security");
  await page.reload();
  await visit.shows("violates PodSecurity");
  await visit.press("Your work");
  await visit.press(/^A validating policy/);
  await visit.shows("not 77");

  const secret = { name: "db.yaml", mimeType: "text/yaml", buffer: Buffer.from(`\uFEFF${SECRET}`, "utf16le") };
  await page.locator("input[type=file]").last().setInputFiles(secret);
  await visit.shows("Secret default/db");
  await visit.press("Share");
  await visit.shows("There is a Secret in db.yaml", page.getByRole("dialog"));
  expect(await page.getByLabel("Link").count()).toBe(0);
  await visit.press("Make the link anyway");
  const other = await visiting(await page.getByLabel("Link").inputValue());
  expect(await other.results.innerText()).toBe(await visit.results.innerText());

  const dataTransfer = await other.page.evaluateHandle(`(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["{ apiVersion: v1, kind: ConfigMap, metadata: { name: dropped } }"], "dropped.yaml"));
    return dropped;
  })()`);
  await other.editor("Manifests").dispatchEvent("drop", { dataTransfer });
  await other.shows("ConfigMap default/dropped");
  expect(await other.results.locator(".card").count()).toBe(3);
});

test("markup stays text, and a broken link, a huge paste and a long run each get a message", async () => {
  const markup = "<img src=x onerror=document.title='ran'>";
  const policies = exampleFile("validating/policies.yaml");
  const files = [
    { role: "policies", name: markup, text: policies.replace(/messageExpression: .*/, `message: "${markup}"`) },
    { role: "manifests", name: "cart.yaml", text: exampleFile("validating/manifests.yaml") },
  ];
  const fragment = await fragmentOf(workspaceOf({ title: markup, files }));
  const visit = await Visit.start(browser, served.address);
  const { page } = visit;
  await page.clock.install();
  await visit.open(served.address + fragment);
  await visit.shows(markup);
  expect(await page.locator("img[src=x]").count()).toBe(0);
  expect(await page.title()).toBe("kadmit playground");

  const notice = page.locator(".notice");
  await page.goto(served.address + fragment.slice(0, -20));
  await visit.shows("This link cannot be opened. It is damaged or cut short.", notice);
  await visit.paste("Manifests", "a: b\n".repeat(500_000));
  await visit.shows("at most 2 MB", notice);
  await visit.shows("name: cart", visit.editor("Manifests"));

  const list = `[${[...Array(40).keys()]}]`;
  const costly = `    - expression: "${list}.all(a, ${list}.all(b, ${list}.all(c, a + b + c + object.spec.replicas > 0)))"\n`;
  await visit.paste("Policies", policies.replace("  validations:\n", `$&${costly.repeat(8)}`));
  await visit.paste("Manifests", `${files[1]?.text}---\n`.repeat(3000));
  await page.getByRole("button", { name: "Stop" }).waitFor();
  // The worker may still be starting, and its time with it.
  const afterAWhile = async () => (await page.clock.fastForward(21_000), visit.results.innerText());
  await expect.poll(afterAWhile, { timeout: 60_000 }).toContain("ran for more than 20 seconds and was stopped");
  await visit.example("Params");
  await visit.shows("this namespace allows 3 replicas");
});

test("the server gives the site and the named files, and only to its own page", async () => {
  const folder = folderWith({
    "policies/limit.yaml": exampleFile("validating/policies.yaml"),
    "apps/cart.yaml": exampleFile("validating/manifests.yaml"),
    "apps/settings.yaml": "password: hunter2",
    "secret.yaml": SECRET,
  });
  const { address, stop } = await kadmit.serve(["-p", "policies", "apps"], folder);
  onTestFinished(stop);
  async function get(path: string, headers = {}, method = "GET"): Promise<{ status: number; body: string }> {
    const [response] = await once(request(address, { path, headers, method }).end(), "response");
    return { status: response.statusCode, body: await textOf(response) };
  }
  const { body } = await get("/files.json");
  expect(body).toContain("apps/cart.yaml");
  expect(body).not.toContain("hunter2");
  for (const path of ["/secret.yaml", "/apps/cart.yaml", "/../bin/kadmit.cjs", "/%2e%2e/index.js", "/assets"])
    expect((await get(path)).status, path).toBe(404);
  for (const headers of [
    { host: "other.example" },
    { origin: "http://other.example" },
    { "sec-fetch-site": "same-site" },
  ])
    expect((await get("/files.json", headers)).status, JSON.stringify(headers)).toBe(403);
  expect((await get("/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" })).status).toBe(200);
  expect((await get("/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "iframe" })).status).toBe(403);
  expect((await get("/files.json", {}, "POST")).status).toBe(405);
  expect(kadmit.run(["playground", "--port", new URL(address).port], folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("in use"),
  });
  expect(kadmit.run(["playground", "missing.yaml"], folder).stderr).toContain("missing.yaml: cannot read it");

  const visit = await visiting(address);
  await visit.shows("not 8");
  await visit.shows("policies/limit.yaml:14");
  await visit.paste("Manifests", exampleFile("validating/manifests.yaml").replace("replicas: 8", "replicas: 9"));
  await visit.page.reload();
  await visit.shows("not 9");
  writeFileSync(
    join(folder, "apps/cart.yaml"),
    exampleFile("validating/manifests.yaml").replace("replicas: 8", "replicas: 10"),
  );
  await visit.page.reload();
  await visit.shows("not 10");
  await visit.press("Back to what you had");
  await visit.shows("not 9");
});

test("a kustomization's files that are served unbuilt give no plain verdict", async () => {
  const folder = folderWith({
    "kustomization.yaml": "resources: [cart.yaml]\nnamespace: other\npatches: [{ path: patch.yaml }]",
    "cart.yaml": "{ apiVersion: v1, kind: Namespace, metadata: { name: shop } }",
    "patch.yaml": "{ apiVersion: v1, kind: Namespace, metadata: { name: shop, labels: { a: b } } }",
  });
  const { address, stop } = await kadmit.serve(["."], folder);
  onTestFinished(stop);
  const visit = await visiting(address);
  await visit.shows("patch.yaml: ");
  expect(await visit.results.locator(".verdict").allInnerTexts()).toEqual(["Admitted, not fully checked"]);
});

test.each([
  ["light", 1360],
  ["dark", 375],
  // Colours follow the theme alone, and the layout the width alone.
  ...(process.env.KADMIT_SAVE
    ? ([
        ["dark", 1360],
        ["light", 375],
      ] as const)
    : []),
] as const)("in the %s theme at %i pixels, each pane fits and axe finds nothing", async (colorScheme, width) => {
  const visit = await visiting(served.address, { colorScheme, viewport: { width, height: 860 } });
  const isNarrow = width < 800;
  async function inspect(name: string): Promise<void> {
    const { KADMIT_SAVE } = process.env;
    if (KADMIT_SAVE) await visit.page.screenshot({ path: join(KADMIT_SAVE, `${name}-${colorScheme}-${width}.png`) });
    expect.soft(await visit.page.evaluate("document.documentElement.scrollWidth"), name).toBeLessThanOrEqual(width);
    expect.soft(await visit.violations(), name).toEqual([]);
  }
  if (isNarrow) await visit.press("Files");
  await visit.editor("Policies").locator(".cel-name").first().waitFor();
  await inspect(isNarrow ? "files" : "admission");
  await visit.example("A mutating policy");
  await inspect("mutation");
  await visit.tab("Expression");
  await inspect("expression");
  await visit.example("Budgets in a drain");
  await inspect("drain");
  for (const dialog of isNarrow ? ["Examples", "Share"] : ["Export", "Your work"]) {
    await visit.press(dialog);
    await visit.page
      .getByRole("dialog")
      .getByRole("button", { name: /^Copy|^Params/ })
      .or(visit.page.getByLabel("This work is called"))
      .waitFor();
    await inspect(dialog.toLowerCase().replace(" ", "-"));
    await visit.closeDialog();
  }
});
