import type { Page } from "@playwright/test";
import { expect, gate, look, markup, test } from "./harness";
import { examplesWith } from "./harness/examples";

const card = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const face = (page: Page, name: string) => card(page, name).getByRole("button").first();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function add(page: Page, where: string, what: string, name: string) {
  await button(page, `Add a step ${where}`).press("Enter");
  await page.getByRole("combobox", { name: "Search steps" }).fill(what);
  await expect(page.getByRole("dialog").getByRole("option", { selected: true })).toContainText(what);
  await page.keyboard.press("Enter");
  await page.getByLabel("Step name").fill(name);
  await page.keyboard.press("Enter");
}

test("a workflow is built on the canvas, lights up as it runs, and shows where it failed", async ({ admin: page, errand, model }) => {
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const field = (name: string) => inspector.getByLabel(name, { exact: true });
  const stored = async () => (await errand.api("GET", "/workflows/triage")).definition.steps;
  await page.goto("/workflows");
  await expect(page.getByText("No workflows yet")).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "New workflow" }).click();
  await field("Name").fill("triage");
  await button(page, "Add a parameter").click();
  await page.keyboard.type("order");
  await look(page, "new");

  await add(page, "to the workflow", "http_get", "Fetch");
  await field("Allowed hosts").fill(new URL(model.url).host);
  await field("URL").fill(`${model.url}/orders/`);
  await button(page, "Insert $input.order").click();
  await expect(field("URL")).toHaveValue(`${model.url}/orders/{{ $input.order }}`);
  model.answer = JSON.stringify({ total: 250, note: markup });
  await button(page, "Test").click();
  await page.getByRole("dialog").getByLabel("Order").fill("1042");
  await button(page, "Save and test").click();
  await expect(card(page, "Fetch")).toHaveAttribute("data-state", "succeeded");
  expect(model.received.map(({ path }) => path)).toEqual(["/orders/1042"]);

  // The first step's real output is mapped into an agent's prompt.
  await add(page, "after Fetch", "Agent", "Explain");
  await field("Instructions").fill("Explain the order in one sentence.");
  await button(page, "Fields of body").click();
  await button(page, "Insert $nodes.Fetch.body.note").dragTo(field("Prompt"));
  await expect(field("Prompt")).toHaveValue("{{ $nodes.Fetch.body.note }}");
  await expect(field("On the sample data")).toHaveText(markup);
  await look(page, "mapping");
  await card(page, "Explain").getByRole("button", { name: "Model" }).click();
  await field("Model").selectOption("mock/main");

  await add(page, "after Explain", "Branch", "Size");
  await field("When").click();
  await button(page, "Fields of Fetch").click();
  await button(page, "Fields of body").click();
  await button(page, "Insert $nodes.Fetch.body.total").click();
  await page.keyboard.type(" > 100");
  await expect(field("On the sample data")).toHaveText("true");
  await look(page, "branch");
  await add(page, "to No", "Respond", "Reply");
  await button(page, "Insert $nodes.Explain.answer").click();
  await add(page, "after Size", "Delay", "Pause");
  await button(page, "Close the inspector").click();

  // Steps move into and out of branches by keyboard and by drag.
  await face(page, "Pause").press("Alt+ArrowUp");
  await expect(button(page, "Add a step after Pause")).toBeAttached();
  await button(page, "Show all").click();
  const [from, to] = [await face(page, "Reply").boundingBox(), await button(page, "Add a step to Yes").boundingBox()];
  await page.mouse.move(from!.x + from!.width / 2, from!.y + from!.height / 2);
  await page.mouse.down();
  await page.mouse.move(to!.x + to!.width / 2, to!.y + to!.height / 2, { steps: 12 });
  await page.mouse.up();
  await expect(button(page, "Add a step to Yes")).toBeHidden();

  // Removing a step marks those that read it, and renaming one keeps them working.
  await face(page, "Fetch").press("Delete");
  await expect(card(page, "Explain")).toContainText(/step "Fetch"/i);
  await look(page, "mistakes");
  await page.keyboard.press("Control+z");
  await face(page, "Fetch").press("Enter");
  await field("Step name").fill("Customer's order");
  await page.keyboard.press("Enter");

  const answering = gate();
  model.script([answering, "A large order."]);
  await button(page, "Test").click();
  await expect(page.getByRole("dialog").getByLabel("Order")).toHaveValue("1042");
  await button(page, "Save and test").click();
  await expect(card(page, "Explain")).toHaveAttribute("data-state", "running");
  await look(page, "running");
  answering.open();
  await expect(card(page, "Reply")).toHaveAttribute("data-state", "succeeded");
  await expect(card(page, "Pause")).not.toHaveAttribute("data-state");
  expect(JSON.stringify(model.requests[0]?.messages)).toContain("onerror");
  expect((await stored())[2].router).toEqual([
    {
      name: "Yes",
      when: String.raw`$nodes['Customer\'s order'].body.total > 100`,
      steps: [{ name: "Reply", respond: "{{ $nodes.Explain.answer }}" }],
    },
    { name: "No", steps: [{ name: "Pause", delay: "1m" }] },
  ]);

  // One step alone runs on the last run's data. This time the model refuses.
  model.script(400);
  await face(page, "Explain").press("Enter");
  await expect(inspector).toContainText("A large order.");
  await button(page, "Test this step").click();
  await page.getByRole("dialog").getByRole("button", { name: "Test" }).click();
  await expect(card(page, "Explain")).toHaveAttribute("data-state", "failed");
  await expect(inspector.getByRole("alert")).toContainText("The model refused the request");
  expect(model.received).toHaveLength(2);
  await look(page, "failed");

  // An earlier run is shown on the steps that it ran.
  await face(page, "Pause").press("Delete");
  await button(page, "Save").click();
  await expect(page.getByText("Version 3", { exact: true })).toBeVisible();
  await page.getByRole("tab", { name: "Versions" }).click();
  await expect(page.getByRole("main")).toContainText("delay: 1m");
  await page.getByRole("tab", { name: "Triggers" }).click();
  await expect(page.getByRole("region", { name: "Triggers" })).toBeVisible();
  await page.getByRole("tab", { name: "Activity" }).click();
  await page.getByRole("table", { name: "Runs" }).getByRole("link").nth(1).click();
  await expect(page.getByRole("region", { name: "Run" })).toContainText("on version 2");
  await expect(card(page, "Pause")).toBeAttached();
});

test("every example and a long workflow are drawn, and saved as they were", async ({ admin: page, errand }) => {
  for (const text of examplesWith("workflow")) await errand.apply(text);
  const five = (i: number) => `
  - {name: Set ${i}, set: {id: 9007199254740993, sum: 12345678901234567.89, word: "no"}}
  - {name: Loop ${i}, loop: 2, steps: [{name: Both ${i}, parallel: [{name: Left ${i}, set: 1}, {name: Right ${i}, delay: 1s}]}]}`;
  await errand.apply(`kind: workflow\nname: long\nsteps:${Array.from({ length: 20 }, (_, i) => five(i)).join("")}`);

  const { items } = await errand.api("GET", "/workflows");
  expect(items.length).toBeGreaterThan(4);
  await page.goto("/workflows");
  for (const { name, definition } of items) {
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).click();
    await expect(card(page, definition.steps.at(-1).name)).toBeAttached();
    await look(page, name);
    await face(page, definition.steps[0].name).press("Enter");
    await expect(page.getByLabel("Step name")).toHaveValue(definition.steps[0].name);
    await expect(button(page, "Save")).toBeDisabled();
    await page.getByRole("tab", { name: "YAML" }).click();
    await page.getByRole("textbox", { name: "The workflow as YAML" }).press("Control+End");
    await page.keyboard.insertText("editors: builders");
    await page.getByRole("tab", { name: "Settings" }).click();
    await expect(page.getByLabel("Remove builders").last()).toBeVisible();
    await button(page, "Save").click();
    await expect(page.getByText("Version 2", { exact: true })).toBeVisible();
    expect((await errand.api("GET", `/workflows/${name}`)).definition).toEqual({ ...definition, editors: ["builders"] });
  }
  await look(page, "settings");
  expect(await (await page.request.get("/api/v1/workflows/long")).text()).toContain('"id":9007199254740993,"sum":12345678901234567.89');

  await page.getByRole("main").getByRole("link", { name: "Workflows" }).click();
  await look(page, "list");
  await page.getByRole("main").getByRole("link", { name: "long" }).click();
  await face(page, "Loop 0").press("Control+d");
  await expect(card(page, "Left 20")).toBeAttached();
  // A second step in a parallel's branch makes a group of it.
  await button(page, "Actions for Set 0").press("Enter");
  await page.getByRole("menuitem", { name: "Move to…" }).click();
  await button(page, "Move Set 0 after Right 0").press("Enter");
  await look(page, "grouped");
  await button(page, "Save").click();
  await expect(page.getByText("Version 3", { exact: true })).toBeVisible();
  const [loop] = (await errand.api("GET", "/workflows/long")).definition.steps;
  expect(loop.steps[0].parallel).toMatchObject([{ name: "Left 0" }, { steps: [{ name: "Right 0" }, { name: "Set 0" }] }]);
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Duplicate" }).click();
  await expect(page.getByLabel("Name", { exact: true }).first()).toHaveValue("long-copy");
  await button(page, "Save").click();
  await expect(page).toHaveURL("/workflows/long-copy");
  expect((await errand.api("GET", "/workflows/long-copy")).definition.steps[0]).toEqual(loop);
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await button(page, "Delete").click();
  await expect(page).toHaveURL("/workflows");
});

test("what is typed into a step is kept as it is, even half typed", async ({ admin: page, errand }) => {
  const numbers = (id: string) =>
    `{kind: workflow, name: sums, steps: [{name: Kept, set: {rate: 2.50, id: ${id}}}, {name: Typed, set: 1}]}`;
  await errand.apply(numbers("9007199254740993"));
  await page.goto("/workflows/sums");
  const value = page.getByRole("complementary", { name: "Inspector" }).locator("textarea").first();
  await face(page, "Typed").press("Enter");
  await value.fill('{"weight": 1.0, "id": 123456789012345678901');
  await face(page, "Kept").press("Enter");
  await face(page, "Typed").press("Alt+ArrowUp");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Typed › Set: This is not valid JSON");
  await face(page, "Typed").press("Enter");
  await look(page, "half-typed");
  await value.press("ControlOrMeta+End");
  await page.keyboard.type("}");
  await button(page, "Save").click();
  await expect(page.getByText("Version 2", { exact: true })).toBeVisible();
  expect(await (await page.request.get("/api/v1/workflows/sums")).text()).toMatch(
    /"weight":1\.0,"id":123456789012345678901}.*"rate":2\.50,"id":9007199254740993}/,
  );

  // Typing over coloured text must not bring an inline style with it.
  await page.getByRole("tab", { name: "YAML" }).click();
  const yaml = page.getByRole("textbox", { name: "The workflow as YAML" });
  await expect(yaml).toContainText("weight: 1.0");
  await yaml.press("ControlOrMeta+a");
  await page.keyboard.insertText(numbers("9007199254740995"));
  await page.getByRole("tab", { name: "Canvas" }).click();
  await expect(value).toHaveValue("1");
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, "Save").click();
  await expect(page.getByText("Saved as version 3")).toBeVisible();
  const [tabs, toasts] = [page.getByRole("tablist").first(), page.getByRole("region", { name: "Messages" })];
  expect((await toasts.boundingBox())!.y).toBeGreaterThan((await tabs.boundingBox())!.y + 40);
  await page.getByRole("tab", { name: "YAML" }).click();
  await expect(yaml).toContainText(/rate: 2\.50 *id: 9007199254740995 *- name/);
});

test("a member runs a workflow from its form, and decides its approval", async ({ page, errand }) => {
  await errand.apply(`
kind: workflow
name: refund
description: Refunds an order once someone has agreed.
input: [{name: amount, type: number, required: true, description: In euros.}]
steps: [{name: Agree, approval: {message: Refund it?}}, {name: Reply, respond: "Refunded {{ $input.amount * 2 }}"}]`);
  await errand.signIn(page, "member");
  await page.goto("/workflows/refund");
  await page.getByLabel("Amount").fill("12.5");
  await expect(page.getByRole("tab", { name: "Canvas" })).toBeHidden();
  await button(page, "Run").click();
  await page.getByRole("main").getByRole("button", { name: "Approve" }).click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Refunded 25");
  await look(page, "member");
});

test("measure a long workflow", async ({ admin: page, errand }) => {
  test.skip(!process.env.MEASURE, "It only gives figures for the docs.");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async () => (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
  for (const n of [100, 1000]) {
    await errand.apply(
      `kind: workflow\nname: n${n}\nsteps:${Array.from({ length: n }, (_, i) => `\n- {name: S${i}, delay: 1s}`).join("")}`,
    );
    await page.goto("/workflows");
    const link = page.locator(`main a[href$="/n${n}"]`);
    await link.waitFor();
    const listed = await cpu();
    await link.click();
    await page.locator('[data-id="step S1"] button').first().click();
    await page.locator("aside[aria-label=Inspector] textarea").first().click();
    const opened = await cpu();
    await page.keyboard.type("1234567890");
    console.log(`${n} steps: ${Math.round(opened - listed)} ms of CPU to open, ${Math.round(((await cpu()) - opened) / 10)} ms a key`);
    await page.locator("button", { hasText: "Discard" }).click();
    await page.locator("dialog [type=submit]").click();
  }
});
