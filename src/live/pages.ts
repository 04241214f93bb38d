import { type JsonObject, valueAt } from "../api/json.js";
import type { Client } from "./client.js";
import { ApiError, hasStatus } from "./errors.js";

interface Page {
  readonly kind?: string;
  readonly items?: JsonObject[] | null;
  readonly metadata?: { continue?: string };
}

const PAGE_SIZE = "500";
const MAX_EXPIRIES = 3;

/** A list, page by page and each object once. A page's token expires in minutes, which an audit can take. */
export async function* pagesOf(client: Client, path: string, fieldSelector?: string): AsyncGenerator<JsonObject[]> {
  const seen = new Set<string>();
  const keyOf = (item: JsonObject) => ["namespace", "name"].map((key) => valueAt(item, "metadata", key)).join("/");
  let [next, expiries]: [string | undefined, number] = [undefined, 0];
  for (;;) {
    let page: Page;
    try {
      page = await client.send<Page>({
        method: "GET",
        path,
        query: { limit: PAGE_SIZE, continue: next, fieldSelector },
      });
    } catch (error) {
      if (!hasStatus(error, 410) || ++expiries > MAX_EXPIRIES) throw error;
      // The server may offer to go on in its present state. If not, the list starts again.
      next = error.status.metadata?.continue || undefined;
      continue;
    }
    if (page.items === undefined && !page.kind?.endsWith("List")) {
      throw new ApiError(200, `${client.server} answered GET ${path} with no list`);
    }
    const fresh = (page.items ?? []).filter((item) => !seen.has(keyOf(item)));
    for (const item of fresh) seen.add(keyOf(item));
    if (fresh.length > 0) expiries = 0;
    yield fresh;
    next = page.metadata?.continue || undefined;
    if (!next) return;
  }
}
