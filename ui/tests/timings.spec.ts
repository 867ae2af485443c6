import type { Page } from "@playwright/test";
import { call, expect, test } from "./harness";
import type { Errand } from "./harness/errand";
import type { Model } from "./harness/model";

test.skip(!process.env.MEASURE, "It is for docs/timings.md.");
test.describe.configure({ timeout: 900_000 });

const times = <T>(n: number, make: (i: number) => T) => Array.from({ length: n }, (_, i) => make(i));
const median = (values: number[]) => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);
const paragraph = "The order has **shipped**, and the carrier expects it on Friday. Ask if you need the `invoice`. ".repeat(10);

/** A page's name, its address, text that shows that its content has come, and the title of a chat to have open. */
type Visit = [name: string, address: string, text: string, chat?: string];

/** Fills the server to `scale` times the usual size. */
async function fill(errand: Errand, model: Model, scale: number): Promise<Visit[]> {
  const agent = (name: string, more = {}) => ({ kind: "agent", name, model: "mock/main", instructions: paragraph, ...more });
  const tools = times(10 * scale, (i) => ({ name: `find_${i}`, description: "Finds an order.", url: model.url, parameters: ["order"] }));
  const each = (items: number, step: object) => [{ name: "Each", for_each: times(items, String), steps: [{ name: "Take", ...step }] }];
  await errand.apply(
    JSON.stringify([
      ...times(20 * scale, (i) => agent(`agent-${i}`, { description: `Serves region ${i}.` })),
      agent("desk", { tools, limits: { max_turns: 100, max_tool_calls: 100 } }),
      agent("cashier", { tools: [{ use: "calculator", approval: "required" }] }),
      { kind: "workflow", name: "long", steps: times(10 * scale, (i) => ({ name: `Stage ${i}`, set: i })) },
      { kind: "workflow", name: "many", steps: each(200 * scale, { agent: "agent-0", prompt: "Report." }) },
      { kind: "entity", name: "orders", fields: [{ name: "number", unique: true }, "customer", { name: "amount", type: "number" }] },
      {
        kind: "eval",
        name: "suite",
        agent: "agent-0",
        cases: times(10 * scale, (i) => ({ name: `Case ${i}`, message: "Hi", expect: { contains: "Done" } })),
      },
    ]),
  );
  await errand.api("POST", "/workflows/many/runs", { wait_seconds: 600 });
  const evaluation = await errand.api("POST", "/evals/suite/evaluations", {});
  await expect.poll(async () => (await errand.api("GET", `/evaluations/${evaluation.id}`)).status).toBe("passed");

  const rows = times(10_000 * scale, (i) => `A-${i},Customer ${i % 500},${i % 900}\n`).join("");
  const file = await errand.api("POST", "/records/orders/imports", `number,customer,amount\n${rows}`);
  await expect.poll(async () => (await errand.api("GET", `/imports/${file.id}`)).status, { timeout: 300_000 }).toBe("succeeded");
  for (let i = 0; i < 200 * scale; i++) await errand.api("PUT", `/documents/note-${i}.md`, paragraph);
  const manual = await errand.api("PUT", "/documents/manual.md", times(20 * scale, (i) => `## Part ${i}\n\n${paragraph}\n\n`).join(""));

  await longChat(errand, model, 100 * scale);
  for (let i = 0; i < 5 * scale; i++) {
    model.script(call("calculator", { expression: "19 + 23" }));
    await errand.api("POST", "/agents/cashier/runs", { message: "Add up." });
  }
  model.script(...times(5 * scale - 1, () => call("find_0", { order: "1042" })), "It has shipped.");
  const run = await errand.api("POST", "/agents/desk/runs", { message: "Where is order 1042?" });
  return [
    [`Dashboard, ${200 * scale} runs`, "/", "cashier"],
    [`History, ${200 * scale} runs`, "/runs", "cashier"],
    [`Trace, ${5 * scale} turns`, `/runs/${run.id}`, "find_0"],
    [`Inbox, ${5 * scale} approvals`, "/inbox", "19 + 23"],
    [`Agents, ${20 * scale}`, "/agents", "Serves region 1."],
    [`Agent, ${10 * scale} tools`, "/agents/desk", "find_1"],
    [`Workflow, ${10 * scale} steps`, "/workflows/long", "Stage 1"],
    [`Records, ${10_000 * scale}`, "/records/orders", "Customer 499"],
    [`Folder, ${200 * scale} documents`, "/documents", "note-1"],
    [`Search, ${200 * scale} documents`, "/documents?q=carrier", "Friday"],
    [`Document, ${20 * scale} KB`, `/documents/${manual.id}`, "Part 1"],
    [`Eval, ${10 * scale} cases`, `/evals/suite/${evaluation.id}`, "Case 1"],
    [`Chat, ${100 * scale} messages`, "/", "Anything else?", "Long"],
  ];
}

async function longChat(errand: Errand, model: Model, length: number) {
  const { id } = await errand.api("POST", "/chats", { title: "Long" });
  const asked = model.requests.length;
  model.script(...times(length - 1, () => paragraph), "Anything else?");
  for (let i = 0; i < length; i++) await errand.api("POST", `/chats/${id}/messages`, { agent: "agent-1", text: `Where is order ${i}?` });
  await expect.poll(() => model.requests.length, { timeout: 300_000 }).toBe(asked + length);
}

/** Loads the address anew, and gives the milliseconds until the frame with the text has been drawn. */
async function load(page: Page, [, address, text, chat]: Visit) {
  await page.goto(address, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    ([text, within]) =>
      document.querySelector(within)?.textContent.includes(text) &&
      new Promise<number>((done) => setTimeout(() => done(performance.now()))),
    [text, chat ? "body" : "main"],
  );
  return (await shown.jsonValue()) as number;
}

for (const scale of [1, 10]) {
  test(`pages at ${scale} times the usual size`, async ({ admin: page, errand, model }) => {
    const visits = await fill(errand, model, scale);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    const cpu = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
    for (const visit of visits) {
      if (visit[3]) {
        await page.getByRole("button", { name: "New chat", exact: true }).click();
        await page.getByRole("button", { name: new RegExp(`^${visit[3]}`) }).click();
      }
      await load(page, visit); // The first fills the browser's cache.
      const [elapsed, busy] = [[] as number[], [] as number[]];
      for (let i = 0; i < 5; i++) {
        elapsed.push(await load(page, visit));
        busy.push(await cpu()); // It counts from the navigation.
      }
      console.log(`${visit[0]}: ${median(elapsed)} ms, ${median(busy)} ms of the main thread's CPU`);
    }
  });
}
