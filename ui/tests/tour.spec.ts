import type { Page } from "@playwright/test";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { call, expect, look, test } from "./harness";
import type { Errand } from "./harness/errand";
import type { Model } from "./harness/model";

test.skip(!process.env.SCREENSHOTS, "It only takes the pictures that the other tests leave out.");
test.describe.configure({ timeout: 900_000 });

/** A picture's name, its address, and what to press there. */
type Stop = [name: string, address: string, ...presses: (string | RegExp)[]];

async function tour(page: Page, prefix: string, stops: Stop[]) {
  // The first preview of a PDF waits for its engine to compile.
  const settled = () => expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0, { timeout: 300_000 });
  for (const [name, address, ...presses] of stops) {
    await page.goto(address);
    await page.getByRole("heading", { level: 1 }).first().waitFor({ state: "attached" });
    await settled();
    for (const name of presses) {
      const named = (role: "button" | "menuitem" | "tab" | "link") => page.getByRole(role, { name, exact: true });
      const control = named("button").or(named("menuitem")).or(named("tab")).or(named("link")).last();
      await expect.soft(control).toBeVisible();
      if (await control.isVisible()) await control.click();
      await settled();
    }
    await look(page, `${prefix}-${name}`);
  }
}

const workspace = (url: string) => `
- {kind: connection, name: local, provider: openai-compatible, base_url: "${url}/v1"}
- {kind: secret, name: SHOP_TOKEN, value: the-token-of-the-shop, hosts: ["${new URL(url).host}"]}
- {kind: variable, name: SHOP_URL, value: "https://shop.example.com"}
- {kind: price, name: mock, model: mock/*, input: 3, output: 15}
- {kind: mailbox, name: office, address: support@example.com, smtp: {host: 127.0.0.1, port: ${new URL(url).port}}}
- {kind: tool, name: find_order, description: Finds an order by its number., url: "${url}/orders", parameters: [{name: order}]}
- {kind: entity, name: orders, description: What customers have bought., fields: [{name: number, unique: true}, {name: total, type: money, currency: EUR}]}
- {kind: entity, name: returns, fields: [{name: order, type: reference, entity: orders}, {name: reason}]}
- {kind: connector, name: wiki, mcp: "${url}/mcp"}
- kind: connector
  name: shop
  description: The shop’s own database.
  postgres: {url: "postgres://errand@${new URL(url).host}/shop"}
  actions: [{name: orders, description: Lists a customer’s orders., arguments: {phone: The customer’s number.}, sql: SELECT * FROM orders WHERE phone = @phone}]
- kind: agent
  name: desk
  description: Answers questions about orders.
  identity: {first_name: Order, last_name: Desk}
  model: mock/main
  instructions: "# Role\\n\\nAnswer questions about orders at {{ $env.SHOP_URL }}."
  tools: [find_order]
  triggers: [{email: {recipient_contains: support@}}, {record: {entity: returns}}]
- kind: workflow
  name: digest
  description: Sums up the day’s orders.
  triggers: [{schedule: {cron: "0 0 29 2 *"}}]
  steps:
    - {name: Each day, for_each: [Monday, Tuesday], steps: [{name: Note, tool: log, args: {message: "{{ $item }}"}}]}
    - {name: Write, prompt: Sum up., agent: {model: mock/main, instructions: Be brief., tools: [calculator]}}
- {kind: workflow, name: blank, steps: [{name: Reply, respond: Hello}]}
- {kind: eval, name: basics, agent: desk, cases: [{name: Greets, message: Hello, expect: {contains: Done}}]}`;

/** Fills the server, and gives the addresses that hold an id. */
async function fill(errand: Errand, model: Model) {
  await errand.apply(workspace(model.url));
  await errand.api("POST", "/records/orders", { fields: { number: "1042", total: "89.00" } });
  model.script(call("find_order", { order: "1042" }), "Order **1042** has shipped.");
  const run = await errand.api("POST", "/agents/desk/runs", { message: "Where is order 1042?" });
  await errand.api("POST", "/workflows/digest/runs", {});
  const file = await errand.api("PUT", "/documents/returns.md", "# Returns\n\nGoods may come back within **30 days**.\n");
  return { run: `/runs/${run.id}`, file: `/documents/${file.id}` };
}

const settings = ["credentials", "tokens", "connections", "secrets", "prices", "mailboxes", "people", "audit"];
const lists = ["documents", "documents/trash", "records", "connectors", "templates", "gallery", "evals", "agents", "workflows", "tools"];
const plain = (paths: string[]) => paths.map((path): Stop => [path.replace(/\W+/g, "-"), `/${path}`]);

test("tour an empty server", async ({ page, errand, allow }) => {
  allow(/status of 40[14]/);
  await page.goto(errand.link);
  await page.getByLabel("Email address").waitFor();
  await look(page, "empty-welcome");
  await errand.signIn(page);
  await tour(page, "empty", [
    ...plain(["inbox?tab=notifications", "documents/trash", "documents?q=tea", "evals", "workflows", "nowhere", "agents/gone"]),
    ...plain(settings.slice(0, -2).map((part) => `settings/${part}`)),
    ...plain(["tools", "records", "templates", "evals", "connectors", "settings/variables"].map((path) => `${path}/+`)),
    ["openapi", "/connectors/+/openapi"],
  ]);
});

test("tour the pages and tabs", async ({ admin: page, errand, model }) => {
  await fill(errand, model);
  const tabs = (path: string, ...names: string[]) => plain(names.map((name) => `${path}?tab=${name}`));
  await tour(page, "full", [
    ...plain(["records", "records/returns", "connectors", "settings/mailboxes", "settings/variables/SHOP_URL"]),
    ...tabs("agents/desk", "prompt", "activity", "evals"),
    ["diagram-zoomed", "/agents/desk?tab=diagram", "Full size"],
    ...tabs("workflows/digest", "triggers", "yaml", "activity", "evals", "versions"),
    ...tabs("workflows/blank", "activity"),
    ...tabs("tools/find_order", "usage", "versions"),
    ...tabs("connectors/shop", "overview", "queries", "settings", "yaml", "versions"),
    ...tabs("connectors/wiki", "overview", "settings"),
    ...tabs("evals/basics", "results", "cases", "versions"),
  ]);
});

test("tour an MCP server that fails, and one that answers", async ({ admin: page, errand, model, allow }) => {
  allow(/status of 409/);
  await errand.apply(`{kind: connector, name: wiki, mcp: "${model.url}/mcp"}`);
  await tour(page, "failing", [["discover", "/connectors/wiki?tab=discover"]]);
  await errand.apply(`
- {kind: agent, name: librarian, description: Finds pages in the wiki., model: mock/main, instructions: Find pages.}
- {kind: secret, name: WIKI_TOKEN, value: ${errand.client.ERRAND_TOKEN}, hosts: ["${new URL(errand.url).host}"]}
- {kind: connector, name: wiki, mcp: "${errand.url}/mcp", auth: WIKI_TOKEN}`);
  await tour(page, "full", [["discover", "/connectors/wiki?tab=discover"]]);
});

test("tour the dialogs", async ({ admin: page, errand, model }) => {
  const { file, run } = await fill(errand, model);
  await tour(page, "dialog", [
    ["filter", "/records/orders", "Filter"],
    ["record", "/records/orders", "New record"],
    ["tool", "/agents/desk", "find_order"],
    ["delete", "/agents/desk", "More actions", "Delete"],
    ["test", "/workflows/digest", "Test"],
    ["steps", "/workflows/digest", "Add a step after Write"],
    ["step", "/workflows/digest", /^Each day/],
    ["step-model", "/workflows/digest", /^Model/],
    ["step-memory", "/workflows/digest", /^Memory/],
    ["step-tools", "/workflows/digest", /^Write/, /^Tools$/],
    ["mcp", "/connectors", /^MCP server/],
    ["postgres", "/connectors", /^PostgreSQL/],
    ["run-suite", "/evals/basics", "Run"],
    ["import-cases", "/evals/basics", "More actions", /^Import cases/],
    ["undo-nothing", run, "More actions", "Undo this run"],
    ["rename", file, "More actions", "Rename"],
    ["convert", file, "More actions", "Convert…"],
    ["link", `${file}?tab=edit`, /^Link/],
    ["assist", `${file}?tab=edit`, "Ask EditorAgent"],
    ["chat-add", "/", "Add from your documents"],
    ["password", "/settings/account", "Change password"],
    ["group", "/settings/people", "New group"],
    ["audit", "/settings/audit", /^(agent|definition)\W/i],
  ]);
});

test("tour every page while the server fails", async ({ admin: page, errand, model, allow }) => {
  allow(/status of 500/);
  const { file, run } = await fill(errand, model);
  await page.route(/\/api\/v1\/(?!users\/me$)/, (route) =>
    route.fulfill({ status: 500, json: { detail: "the database is not answering" } }),
  );
  await tour(page, "failing", [
    ["dashboard", "/"],
    ["trace", run],
    ...plain(["inbox", "runs", ...lists, "setup", "settings/account", ...settings.map((part) => `settings/${part}`)]),
    ...plain([
      "agents/desk",
      "workflows/digest",
      "tools/find_order",
      "records/orders",
      "connectors/shop",
      "templates/invoice",
      "evals/basics",
    ]),
    ...plain(["settings/connections/local", "settings/people/admin"]),
    ["file", file],
  ]);
});

test("tour the chat on a phone, and the inbox on a desk", async ({ admin: page, errand, model }) => {
  const silent = createServer(() => {}).unref();
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(silent.address() as AddressInfo).port}`;
  await errand.apply(`{kind: agent, name: desk, model: mock/main, instructions: Help., tools: [{name: find_order, url: "${url}"}]}`);
  await errand.api("PUT", "/documents/returns.md", "# Returns");
  await tour(page, "empty", [["inbox", "/inbox"]]);
  await page.setViewportSize({ width: 390, height: 844 });
  await tour(page, "phone", [
    ["sidebar", "/", "Open the sidebar"],
    ["chat", "/agents/desk", "Chat"],
  ]);
  model.script(call("find_order"));
  await page.getByRole("textbox", { name: "Message" }).fill("Where is order 1042?");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Conversation" })).toContainText(/Calling\s*find_order/);
  await look(page, "phone-calling");
  await page.getByRole("button", { name: "Add from your documents" }).click();
  await page.getByRole("button", { name: "returns.md" }).waitFor();
  await look(page, "phone-add");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Chat options" }).click();
  await page.getByRole("menuitem", { name: "Turn into a schedule" }).click();
  await look(page, "phone-schedule");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Where is order 1042?" }).click();
  await look(page, "phone-chats");
});

test("tour as a member", async ({ page, errand, model }) => {
  await errand.connect();
  await fill(errand, model);
  await errand.signIn(page, "member");
  await tour(page, "member", [["dashboard", "/"], ...plain(["agents", "workflows", "connectors", "records", "tools"])]);
});
