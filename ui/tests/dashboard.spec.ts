import type { Response } from "@playwright/test";
import { call, expect, gate, look, test } from "./harness";

test("the dashboard loads little, counts sessions and terminates an active one", async ({ admin: page, errand, model }) => {
  await errand.apply(`
- {kind: price, name: mock, model: mock/*, input: 3, output: 15}
- {kind: agent, name: reports, model: mock/main, instructions: Report., triggers: [{webhook: {name: Nightly}}]}
- {kind: agent, name: desk, model: mock/main, instructions: Help., memory: builtin, budget: {per_day: 5}, tools: [{use: log, approval: required}]}`);
  const scripts: Response[] = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response));
  await page.goto("/");
  const main = page.getByRole("main");
  const figure = (name: string) => main.locator(`dt:text-is("${name}") + dd`);
  await expect(figure("Total sessions")).toHaveText("0");
  await look(page, "dashboard-empty");

  model.script("Some **Markdown**:\n\n```js\n1 + 1\n```");
  await page.getByRole("combobox", { name: "Agent" }).selectOption("desk");
  await page.getByRole("textbox", { name: "Message" }).fill("Hello.");
  await page.keyboard.press("Enter");
  await expect(figure("Idle")).toHaveText("1");
  await expect(page.getByRole("region", { name: "Conversation" }).locator("pre")).toBeVisible();
  let compressed = 0;
  for (const script of scripts) {
    compressed += (await script.request().sizes()).responseBodySize;
    // Names of CSS classes outlast minifying. They are those of CodeMirror, Tiptap, React Flow and Mermaid.
    expect(/cm-scroller|ProseMirror|react-flow__|flowchart-link/.exec(await script.text())?.[0], script.url()).toBeUndefined();
  }
  console.log(`The first load has ${compressed} bytes of compressed JavaScript, in ${scripts.length} files.`);
  expect(compressed).toBeGreaterThan(50_000);
  expect(compressed).toBeLessThan(250_000);

  const start = (agent: string, more = {}) => errand.api("POST", `/agents/${agent}/runs`, { message: "Hello.", ...more });
  model.script(400, "Done.", "Done.", "Done.", call("log", { message: "x" }), ["Working ", gate()]);
  await start("reports");
  await start("desk");
  await start("desk", { memory_key: "a" });
  await start("desk", { memory_key: "a" });
  await start("desk", { memory_key: "b" });
  const inLine = await start("desk", { memory_key: "b" });
  await start("reports", { wait: false });
  await page.reload();

  const expected = { "Total sessions": 6, "Active now": 2, "Users today": 1, Agents: 2, Active: 2, Completed: 1, Failed: 1, Idle: 2 };
  for (const [name, value] of Object.entries(expected)) await expect(figure(name)).toHaveText(String(value));
  await expect(main.getByRole("img", { name: /: \d sessions?$/ })).toHaveCount(14);
  await expect(main.getByRole("region", { name: "Top agents" }).getByRole("listitem")).toHaveText(["desk4", "reports2"]);
  await expect(main.getByRole("region", { name: "Spend" })).toContainText("of $5.00 a day");
  await expect(main.getByRole("region", { name: "Triggers" })).toContainText("1 active");
  await expect(main.getByRole("article", { name: "reports" })).toContainText(/Running.*Operations.*Node\w{8}/);
  await look(page, "dashboard");

  await main.getByRole("article", { name: "desk" }).getByRole("button", { name: "Terminate" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Terminate" }).click();
  await expect(figure("Active now")).toHaveText("1");
  await expect(main.getByRole("article")).toHaveCount(1);
  expect((await errand.api("GET", `/runs/${inLine.id}`)).status).toBe("cancelled");
});
