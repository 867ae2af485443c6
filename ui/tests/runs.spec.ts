import { call, expect, gate, look, markup, test } from "./harness";

const team = (url: string) => `
- {kind: price, name: mock, model: mock/*, input: 3, output: 15}
- {kind: agent, name: clerk, model: mock/main, instructions: Look orders up., tools: [http_get], http_allowlist: ["${new URL(url).host}"]}
- {kind: agent, name: desk, model: mock/main, instructions: Answer customers., memory: builtin, tools: [{agent: clerk}, {use: log, approval: required}]}`;

test("a trace follows a run and its child live, and markup in a tool's result stays text", async ({ admin: page, errand, model }) => {
  await errand.apply(team(model.url));
  await errand.api("POST", "/agents/desk/runs", { message: "Good morning.", memory_key: "k" });
  const [inChild, inAnswer] = [gate(), gate()];
  model.answer = JSON.stringify({ status: "shipped", note: markup });
  model.script(
    call("clerk", { task: "Find order 1042." }),
    [inChild, call("http_get", { url: `${model.url}/orders/1042` })],
    "It has shipped.",
    call("log", { message: "Asked about 1042" }),
    ["Order 1042 ", inAnswer, "has **shipped**."],
  );
  const run = await errand.api("POST", "/agents/desk/runs", { message: "Where is order 1042?", memory_key: "k", wait: false });
  await page.goto(`/runs/${run.id}`);
  const row = (name: RegExp) => page.getByRole("button", { name });
  await expect(row(/^Thinking…/)).toBeVisible();
  inChild.open();
  await expect(row(/^Approval Waiting/)).toBeVisible();
  await look(page, "run-waiting");
  await page.getByRole("button", { name: "Approve", exact: true }).click();
  await expect(row(/^Thinking… Order 1042/)).toBeVisible();
  inAnswer.open();
  await expect(page.getByRole("main").getByText("Succeeded")).toBeVisible();
  await expect(row(/^Approval Approved/)).toBeVisible();

  await row(/^http_get/).click();
  await expect(page.getByRole("figure", { name: /^Result/ })).toContainText("<b>bold</b>");
  await expect(page.getByRole("main").locator("img")).toHaveCount(0);
  await look(page, "run");
  await row(/^Steps of clerk/).click();
  await expect(row(/^http_get/)).toBeHidden();

  await errand.apply("{kind: agent, name: desk, model: mock/main, instructions: Something else.}");
  await row(/^mock\/main Calls clerk .*tokens · \$/).click();
  await page.getByRole("radio", { name: "What was sent" }).check();
  await expect(page.getByRole("figure", { name: /^System prompt/ })).toContainText("Answer customers.");
  await page.getByText("Recalled from memory").click();
  await expect(page.getByRole("main")).toContainText("Good morning.");
  await look(page, "run-sent");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "More actions" }).click();
  await look(page, "run-menu");
  await page.getByRole("menuitem", { name: "Download as JSON" }).click();
  expect((await download).suggestedFilename()).toBe(`run-${run.id}.json`);
  await page.getByRole("tab", { name: "Conversation" }).click();
  await expect(page.getByRole("main").getByRole("article")).toContainText(["Good morning.", "Where is order 1042?"]);
  await look(page, "run-conversation");
});

test("history keeps its filters in the URL, and a workflow's trace shows its items, attempts and retry", async ({
  admin: page,
  errand,
  model,
  allow,
}) => {
  await page.goto("/runs");
  await expect(page.getByText("No runs yet")).toBeVisible();
  await look(page, "runs-empty");
  await errand.apply(team(model.url));
  model.script(400, call("clerk", { task: "Find order 1042." }));
  await errand.api("POST", "/agents/clerk/runs", { message: markup });
  await errand.api("POST", "/agents/desk/runs", { message: "Where is order 1042?" });
  await page.reload();
  const rows = page.getByRole("table", { name: "Runs" }).locator("tbody tr");
  await expect(rows).toContainText(["Where is order 1042?", markup]);
  await page.getByLabel("Sub-runs").check();
  await expect(rows).toHaveCount(3);
  await look(page, "runs");

  await page.getByLabel("Agent or workflow").selectOption("clerk");
  await page.getByLabel("Status").selectOption("Succeeded");
  await page.getByLabel("User").selectOption("Operations");
  await page.getByLabel("From", { exact: true }).fill("2020-01-01");
  await page.reload();
  await expect(rows).toHaveText([/Find order 1042/]);
  await page.getByLabel("To", { exact: true }).fill("2020-01-02");
  await expect(page.getByText("No run matches")).toBeVisible();
  await page.getByRole("button", { name: "Clear filters" }).click();
  await rows.last().getByRole("link").click();
  await expect(page.getByRole("button", { name: /^mock\/main Failed/ })).toBeVisible();
  await look(page, "run-failed");

  allow(/404/);
  await page.goto("/runs/gone");
  await expect(page.getByRole("heading", { name: "Not found" })).toBeVisible();

  await errand.apply(`
kind: workflow
name: digest
steps:
  - {name: Each topic, for_each: "{{ $input.topics }}", steps: [{name: Note, tool: log, args: {message: "{{ $item }}"}}]}
  - {name: Summarize, agent: writer, prompt: Sum up., retry: {times: 1, wait: 1s}}
---
{kind: agent, name: writer, model: mock/main, instructions: Write.}`);
  model.script(400, 400);
  const run = await errand.api("POST", "/workflows/digest/runs", { input: { topics: ["sales", "support"] } });
  await page.goto(`/runs/${run.id}`);
  const row = (name: RegExp) => page.getByRole("button", { name });
  await expect(row(/^Note log/)).toHaveCount(2);
  await expect(row(/^Attempt 1 Failed/)).toBeVisible();
  await expect(row(/^mock\/main Failed/)).toHaveCount(2);
  await look(page, "run-workflow");

  await page.getByRole("button", { name: "Retry" }).click();
  await expect(row(/^Each topic Reused/)).toBeVisible();
  await expect(page.getByRole("main").getByText("Succeeded")).toBeVisible();
  await expect(page.getByRole("link", { name: "An earlier run" })).toBeVisible();
  await look(page, "run-retried");
});

test("a trace of 1,000 steps holds only the rows in view", async ({ admin: page, errand }) => {
  test.skip(!process.env.MEASURE, "It is for the frame times in docs/dashboard.md.");
  await errand.apply(`
kind: workflow
name: long
steps: [{name: Each, for_each: "{{ $input.list }}", steps: [{name: Keep, set: "{{ $item }}"}]}, {name: Last, set: 1}]`);
  const run = await errand.api("POST", "/workflows/long/runs", { input: { list: Array.from({ length: 1000 }, (_, i) => `Row ${i}`) } });
  await page.goto(`/runs/${run.id}`);
  const trace = page.getByRole("region", { name: "Trace" });
  await expect.poll(() => trace.evaluate((list) => list.scrollHeight)).toBeGreaterThan(30_000);

  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await browser.send("Performance.getMetrics")).metrics.find((m) => m.name === "TaskDuration")!.value * 1000;
  const before = await busy();
  const frames = await trace.evaluate(async (list) => {
    const times: number[] = [];
    while (list.scrollTop + list.clientHeight < list.scrollHeight - 1) {
      list.scrollTop += 120;
      times.push(await new Promise(requestAnimationFrame));
    }
    return times
      .slice(1)
      .map((time, i) => time - times[i])
      .sort((a, b) => a - b);
  });
  const at = (share: number) => frames[Math.floor((frames.length - 1) * share)].toFixed(1);
  console.log(`${frames.length} frames: p50 ${at(0.5)} ms, p95 ${at(0.95)} ms, slowest ${at(1)} ms`);
  console.log(`${(((await busy()) - before) / frames.length).toFixed(1)} ms of the main thread’s CPU a frame`);
  await expect(page.getByRole("button", { name: /^Last/ })).toBeVisible();
  expect(await page.getByRole("button", { name: /^Item/ }).count()).toBeLessThan(60);
});
