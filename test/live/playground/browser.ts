import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

/** Long, for a loaded machine. A test that passes never waits for it. */
const PATIENCE_MS = 60_000;

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** The page, as a user works it. */
export class Visit {
  /** Errors, violations of the content security policy, and requests to another origin. A test ends with none. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {}

  /** In a browser profile of its own, which lasts as long as the test. */
  static async start(browser: Browser, origin: string, options?: BrowserContextOptions): Promise<Visit> {
    const context = await browser.newContext({ viewport: { width: 1360, height: 860 }, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const visit = new Visit(await context.newPage());
    const { faults, page } = visit;
    context.on(
      "request",
      (request) => new URL(request.url()).origin === new URL(origin).origin || faults.push(request.url()),
    );
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return visit;
  }

  get results(): Locator {
    return this.page.locator("#pane");
  }

  async open(address: string): Promise<void> {
    await this.page.goto(address);
    await this.settled();
  }

  async settled(): Promise<void> {
    await this.results.locator('[aria-busy="false"]').waitFor({ state: "attached" });
  }

  async shows(text: string, within: Locator = this.results): Promise<void> {
    await expect.poll(() => within.innerText(), { timeout: PATIENCE_MS }).toContain(text);
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name, exact: true }).click();
    await this.settled();
  }

  async example(title: string): Promise<void> {
    await this.press("Examples");
    await this.page.getByRole("dialog").getByText(title, { exact: true }).click();
    await this.shows(title, this.page.locator(".title"));
    await this.settled();
  }

  editor(name: string): Locator {
    return this.page.getByRole("textbox", { name: `${name} editor` });
  }

  /** Puts the text in the place of all that an editor has. */
  async paste(name: string, text: string): Promise<void> {
    await this.editor(name).focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.editor(name).evaluate((editor, pasted) => {
      const window = editor.ownerDocument.defaultView;
      const clipboardData = new window.DataTransfer();
      clipboardData.setData("text/plain", pasted);
      editor.dispatchEvent(new window.ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async closeDialog(): Promise<void> {
    await this.page.keyboard.press("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  /** With the dialog of exports open. */
  async exported(form: string): Promise<string> {
    await this.page.getByRole("tab", { name: form }).click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(/^Download/)]);
    return readFileSync(await download.path(), "utf8");
  }

  async violations(): Promise<string[]> {
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      "axe.run({ preload: false, resultTypes: ['violations'] })",
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }
}
