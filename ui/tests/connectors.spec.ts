import type { Page } from "@playwright/test";
import { createHmac } from "node:crypto";
import { call, expect, look, markup, test } from "./harness";

function parts(page: Page) {
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];
  return {
    main,
    dialog,
    field: (name: string) => dialog.getByLabel(name, { exact: true }),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
  };
}

const description = (url: string) => ({
  openapi: "3.1.0",
  info: { title: "Shop", version: "2" },
  servers: [{ url }],
  security: [{ key: [] }],
  components: { securitySchemes: { key: { type: "apiKey", in: "query", name: "key" } } },
  paths: Object.fromEntries(
    Array.from({ length: 1000 }, (_, i) => [
      `/things${i}`,
      {
        [i % 2 ? "post" : "get"]: {
          operationId: `thing${i}`,
          summary: i === 998 ? markup : `Handles thing ${i}`,
          tags: [`group${i % 10}`],
        },
      },
    ]),
  ),
});

test("a shipped connector is connected and called in a chat, and an API is imported", async ({
  admin: page,
  errand,
  model,
  browser,
  allow,
}) => {
  allow(/409/);
  const { main, dialog, field, button } = parts(page);
  await errand.apply("{kind: agent, name: desk, model: mock/main, instructions: Help.}");
  model.answer = '{"id":7,"username":"operations"}';
  await page.goto("/connectors");
  await expect(main.getByRole("button", { name: /^GitHub/ })).toBeVisible();
  await look(page, "catalogue");
  await main.getByLabel("Find a service").fill("time tracking");
  await expect(main.getByRole("button", { name: /^GitHub/ })).toBeHidden();
  await main.getByRole("button", { name: /^Kimai/ }).click();
  await field("Address").fill(model.url);
  await field("API token").fill("the-token-for-kimai");
  await look(page, "connect");
  await button("Connect").click();
  await expect(main.getByText("The test passed")).toBeVisible();
  expect(model.received.map(({ path }) => path)).toEqual(["/api/users/me"]);

  await expect(main.getByRole("listitem").filter({ hasText: "create_entry" })).toContainText("Writes");
  await expect(main.getByRole("listitem").filter({ hasText: "get_me" })).not.toContainText("Writes");
  await button("Details of list_activities").click();
  await expect(main.getByRole("list", { name: "Parameters" })).toContainText("project");
  await main.getByRole("checkbox", { name: "get_me" }).check();
  await look(page, "connector");
  await button("Add to an agent").click();
  await button("Add").click();
  await main.getByRole("link", { name: "desk" }).click();
  model.script(call("kimai_get_me"), "You are operations.");
  await button("Chat").click();
  await page.getByRole("textbox", { name: /^Message/ }).fill("Who am I?");
  await page.keyboard.press("Enter");
  await expect(page.getByText("You are operations.").first()).toBeVisible();
  expect(model.requests.at(-1)?.messages.at(-1)?.content).toContain('"username":"operations"');

  await page.getByRole("link", { name: "Connectors" }).click();
  await main.getByRole("button", { name: /^OpenAPI/ }).click();
  const buffer = Buffer.from(JSON.stringify(description(model.url)));
  await main.getByLabel("File").setInputFiles({ name: "shop.json", mimeType: "application/json", buffer });
  await main.getByLabel("Tag").selectOption("group1");
  await main.getByLabel("Pick all 100 operations").check();
  await main.getByLabel("Tag").selectOption("");
  await look(page, "operations");
  await main.getByLabel("Find operations").fill("things998");
  await expect(main.getByRole("listitem")).toContainText(markup);
  await main.getByRole("checkbox", { name: "thing998" }).check();
  await button("Continue").click();
  await field("Credential").fill("the-key-of-the-shop");
  await field("Name").fill("kimai");
  await button("Connect").click();
  await expect(dialog.getByRole("alert")).toContainText("exists already");
  await look(page, "import-refused");
  await field("Name").fill("shop");
  await button("Connect").click();
  await expect(main.getByText("The test passed")).toBeVisible();
  await expect(main.getByLabel("Pick all 101 actions")).toBeVisible();
  expect((await errand.api("GET", "/secrets")).items.map((entry: { definition: object }) => entry.definition)).toMatchObject([
    { name: "KIMAI_TOKEN", per_user: true },
    { name: "SHOP_TOKEN", parameter: "key", hosts: [new URL(model.url).host] },
  ]);

  const member = await browser.newPage({ baseURL: errand.url });
  await errand.signIn(member, "member");
  await member.goto("/connectors");
  await expect(member.getByRole("row")).toHaveText([/Name/, /kimai.*Needs your credential/]);
  await member.getByRole("link", { name: "kimai" }).click();
  await member.getByRole("button", { name: "Add yours" }).click();
  await member.getByLabel("Value").fill("the-token-of-a-member");
  await member.keyboard.press("Enter");
  await expect(member.getByText("The test passed")).toBeVisible();
  await member.context().close();
});

test("channels are set up for an agent and a workflow", async ({ admin: page, errand, model }) => {
  const { main, dialog, field, button } = parts(page);
  await errand.apply(`
- {kind: agent, name: desk, model: mock/main, instructions: Help.}
- {kind: workflow, name: greet, steps: [{name: Reply, respond: Hello}]}`);
  model.answer = '{"ok":true,"user_id":"U0BOT","ts":"2.2"}';
  const connect = async (title: string, fields: Record<string, string>) => {
    await button(`Connect ${title}`).click();
    for (const [name, value] of Object.entries(fields)) await field(name).fill(value);
    await dialog.getByText("Through a proxy").click();
    await field("API address").fill(model.url);
    await look(page, `channel-${title}-form`);
    await button("Connect").click();
    const fold = main.getByRole("group", { name: title, exact: true });
    await expect(fold.locator("summary").first()).toContainText("No run yet");
    await fold.evaluate((element) => element.scrollIntoView());
    await look(page, `channel-${title}`);
    return fold;
  };

  await page.goto("/agents/desk");
  const slack = await connect("Slack", { "Bot token": "xoxb-of-the-tests", "Signing secret": "signs-for-the-tests" });
  expect(JSON.stringify(await errand.api("GET", "/agents/desk"))).toContain("{{ $env.DESK_SLACK_TOKEN }}");
  const event = { type: "message", channel_type: "im", channel: "D1", user: "U1", text: "Hello", ts: "1.1" };
  const [body, time] = [
    JSON.stringify({ type: "event_callback", event_id: "Ev1", team_id: "T1", event }),
    `${Math.floor(Date.now() / 1000)}`,
  ];
  const signature = createHmac("sha256", "signs-for-the-tests").update(`v0:${time}:${body}`).digest("hex");
  const headers = { "Content-Type": "application/json", "X-Slack-Request-Timestamp": time, "X-Slack-Signature": `v0=${signature}` };
  model.script("Hello from the desk");
  await fetch(await slack.locator("pre").innerText(), { method: "POST", headers, body });
  await expect.poll(() => model.received.find(({ path }) => path === "/chat.postMessage")?.body).toContain("Hello from the desk");
  await expect(slack.getByText("Healthy")).toBeVisible();

  await main.getByText("OpenAI clients").click();
  const openai = main.getByRole("group", { name: "OpenAI clients" });
  await expect(openai.locator("pre").first()).toHaveText(`${errand.url}/v1`);
  await main.getByText("MCP clients").click();
  await openai.evaluate((element) => element.scrollIntoView());
  await look(page, "clients");

  await page.goto("/workflows/greet?tab=triggers");
  const whatsapp = await connect("WhatsApp", {
    "Phone number ID": "1065",
    "Access token": "the-token-for-meta",
    "App secret": "the-secret-of-the-app",
  });
  const [url, token] = await whatsapp.locator("pre").allInnerTexts();
  expect(await (await fetch(`${url}?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=42`)).text()).toBe("42");
});
