import { call, expect, look, markup, test } from "./harness";

test("a run becomes a case, two versions are compared on it, and the run is forked", async ({ admin: page, errand, model, allow }) => {
  allow(/status of 422/);
  const desk = (prompt: string) =>
    `{kind: agent, name: desk, model: mock/main, instructions: ${prompt}, tools: [http_request], http_allowlist: ["${new URL(model.url).host}"]}`;
  const post = (path: string) => call("http_request", { url: `${model.url}${path}`, method: "POST" });
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog");
  await errand.apply(desk("Answer customers."));
  await page.goto("/agents/desk?tab=evals");
  await expect(page.getByText("No suites yet")).toBeVisible();
  await look(page, "evals-empty");

  model.script(post("/refunds/1042"), "Order 1042 is refunded.");
  const run = await errand.api("POST", "/agents/desk/runs", { message: "Refund order 1042." });
  await page.goto(`/runs/${run.id}`);
  await button("More actions").click();
  await page.getByRole("menuitem", { name: "Save as a case" }).click();
  await look(page, "evals-record");
  await button("Save the case").click();
  await expect(page).toHaveURL(/evals\/desk-replays$/);

  model.script(post("/refunds/1042"), "Refunded.");
  await button("Run").click();
  await dialog.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByRole("table", { name: "Summary" })).toContainText("1 of 1 passed");

  await errand.apply(desk("Be generous."));
  model.script(post("/refunds/all"), markup);
  await page.goto("/evals/desk-replays");
  await button("Compare").click();
  await expect(dialog.getByLabel("Before: version")).toHaveValue("1");
  await look(page, "evals-compare-dialog");
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await button("Run").click();
  await dialog.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByRole("table", { name: "Cases" })).toContainText("is not in the recording");
  await look(page, "evals-failed");
  await page.getByLabel("Compare with").selectOption({ index: 1 });
  await expect(page.getByRole("table", { name: "Cases" })).toContainText("Worse");
  await look(page, "evals-compared");
  await button(/^Refund order 1042/).click();
  await expect(dialog).toContainText("<b>bold</b>");
  await look(page, "evals-case");
  await dialog.getByRole("link", { name: "Trace" }).last().click();
  await expect(button(/^http_request Not recorded/)).toBeVisible();

  await page.goto("/evals/desk-replays?tab=cases");
  const type = async (text: string) => {
    await page.getByRole("textbox", { name: "The suite as YAML" }).press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  await type("{kind: eval, name: desk-replays, agent: desk, cases: [{message: Hi, contains: x}]}");
  await button("Save").click();
  await expect(page.getByRole("alert")).toContainText('belongs under "expect"');
  await type("{kind: eval, name: desk-replays, agent: desk, cases: [{message: Hi, replies: [{text: Hello}]}]}");
  await button("Save").click();
  await expect(page.getByText("Saved as version 2")).toBeVisible();
  await button("Compare").click();
  await expect(dialog.getByLabel("Before: version")).toHaveValue("1");
  await button("Run both").click();
  await expect(page.getByRole("table", { name: "Summary" })).toContainText(/BeforeVersion 11 of 1 passed.*AfterVersion 21 of 1 passed/);
  await page.goto("/evals");
  await expect(page.getByRole("table", { name: "Suites" })).toContainText("1 of 1 passed");
  await look(page, "evals-list");

  model.script(post("/vouchers"), "And here is a voucher.");
  await page.goto(`/runs/${run.id}`);
  await button(/^mock\/main Order 1042 is refunded/).click();
  await button("Fork from here").click();
  await dialog.getByLabel("Prompt").fill("Add a voucher.");
  await look(page, "evals-fork-dialog");
  await button("Start the fork").click();
  await expect(page.getByRole("figure", { name: /^Not made: http_request/ })).toContainText("/vouchers");
  await expect(button(/^http_request Replayed/)).toBeVisible();
  await look(page, "evals-fork");
});
