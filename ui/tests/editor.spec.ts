import type { Page } from "@playwright/test";
import { call, expect, gate, look, markup, test } from "./harness";

const plan = "# Spring launch\n\nthe tea ships in march, we hope.\n\n## Budget\n\nAdvertising gets 4,000 euros.\n";
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function ask(page: Page, action: string) {
  await button(page, "Ask EditorAgent").click();
  await page.getByRole("menuitem", { name: action }).click();
}

test("EditorAgent's edits arrive in pieces, beside typing, and one undo takes them back", async ({ admin: page, errand, model }) => {
  await errand.api("PUT", "/default-model", { model: "mock/main" });
  const { id } = await errand.api("PUT", "/documents/plan.md", plan);
  await page.goto(`/documents/${id}?tab=edit`);
  const paper = page.getByRole("textbox", { name: "Document" });
  const [coming, blocks] = [paper.locator("ins"), paper.locator("> :not(ins)")];
  const typeAfter = async (text: string, typed: string) => {
    await blocks.getByText(text).click();
    await page.keyboard.press("End");
    await page.keyboard.type(typed);
  };
  const own = ["Spring launch", "the tea ships in march, we hope.", "Budget", "Advertising gets 4,000 euros. Unsaved. Meanwhile."];

  await test.step("rewrite the selection", async () => {
    await typeAfter("Advertising", " Unsaved.");
    await blocks.getByText("the tea ships").click();
    await page.keyboard.press("Home");
    await page.keyboard.press("Shift+End");
    const [first, second] = [gate(), gate()];
    model.script(
      call("editor_read"),
      call("editor_replace", { first: 2, last: 2, text: "The **tea** ships in March." }, { " in March": first, '."': second }),
      call("editor_insert", { after: 4, text: "## Contact\n\nWrite to marketing." }),
    );
    await ask(page, "Rewrite");
    await expect(coming).toHaveText("The tea ships");
    expect(model.requests[1]!.messages.at(-1)!.content).toMatch(/blocks 2 to 2: "the tea ships[^]*euros. Unsaved\./);
    await typeAfter("Advertising", " Meanwhile.");
    first.open();
    await expect(coming).toHaveText("The tea ships in March");
    await look(page, "editor-writing");
    second.open();
    await expect(blocks).toHaveText([own[0]!, "The tea ships in March.", own[2]!, own[3]!, "Contact", "Write to marketing."]);
    await page.keyboard.press("Control+z");
    await expect(blocks).toHaveText(own);
  });

  await test.step("a stopped run and a failed one leave nothing", async () => {
    const done = call("editor_insert", { after: 0, text: "Whole" });
    model.script(done, call("editor_insert", { after: 1, text: "Half a summary" }, { " a summary": gate() }));
    await ask(page, "Insert a summary");
    await expect(coming).toHaveText(["Whole", "Half"]);
    await button(page, "Stop").click();
    await expect(coming).toHaveCount(0);
    model.script(done, 400);
    await ask(page, "Insert a summary");
    await expect(page.getByText("EditorAgent did not finish")).toBeVisible();
    await expect(paper.locator("> *")).toHaveText(own);
  });

  await test.step("from the chat, with typing in the block that is replaced", async () => {
    const held = gate();
    await ask(page, "Ask in the chat");
    model.script(call("editor_replace", { first: 2, last: 2, text: `Soon ${markup}` }, { " <img": held }));
    await page.getByRole("textbox", { name: "Message" }).fill("Shorten it.");
    await page.keyboard.press("Enter");
    await expect(coming).toHaveText("Soon");
    await typeAfter("the tea ships", " Mine.");
    held.open();
    own[1] += " Mine.";
    await expect(blocks).toHaveText(own.toSpliced(2, 0, `Soon ${markup}`));
    await button(page, "Undo").click();
    await expect(blocks).toHaveText(own);
    await button(page, "Save").click();
    await expect(page.getByText("Version 2")).toBeVisible();
  });

  await test.step("a reload applies an edit once", async () => {
    const held = gate();
    model.script(call("editor_insert", { after: 1, text: "## Contents\n\n- Budget" }, { "- Budget": held }));
    await ask(page, "Add a table of contents");
    await expect(coming).toHaveText("Contents");
    await page.reload();
    await expect(coming).toHaveText("Contents");
    held.open();
    await expect(page.getByText("Unsaved changes")).toBeVisible();
    await button(page, "Save").click();
    await expect(page.getByText("Version 3")).toBeVisible();
    await page.reload();
    await expect(blocks).toHaveText(own.toSpliced(1, 0, "Contents", "Budget"));
    await expect(page.getByText("is at work")).toBeHidden();
  });
});

test("a run is undone after a preview", async ({ admin: page, errand, model }) => {
  await errand.apply(
    `{kind: agent, name: clerk, instructions: File., model: mock/main, tools: [document_create, document_edit, send_notification]}`,
  );
  await errand.api("PUT", "/documents/plan.md", plan);
  model.script(
    call("document_create", { path: "Reports/March.md", text: "Done." }),
    call("document_edit", { path: "plan.md", mode: "append", text: "Approved." }),
    call("send_notification", { title: markup }),
  );
  const run = await errand.api("POST", "/agents/clerk/runs", { message: "File the report." });
  await errand.api("PUT", "/documents/Reports/March.md", "Mine.");
  await page.goto(`/runs/${run.id}`);
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Undo this run" }).click();
  const items = (name: string) => page.getByRole("list", { name }).getByRole("listitem");
  await expect(items("In the way")).toHaveText(["Reports/March.md It has been changed since, by Operations."]);
  await expect(button(page, "Undo changes")).toBeDisabled();
  await look(page, "undo-refused");
  await button(page, "Cancel").click();

  await errand.api("PUT", "/documents/Reports/March.md", "Done.");
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Undo this run" }).click();
  await expect(items("What would be undone")).toHaveText([
    /Reports Goes to the trash/,
    /March.md Goes to the trash/,
    /plan.md .* version 1/,
  ]);
  await expect(items("What cannot be undone")).toHaveText([/send_notification.*<img/]);
  await expect(button(page, "Undo 3 changes")).toBeEnabled();
  await look(page, "undo");
  await button(page, "Undo 3 changes").click();
  await expect(page.getByText("The run has been undone")).toBeVisible();
  expect(await errand.api("GET", "/documents/plan.md")).toBe(plan);
});

test("the time of a key press in a long document", async ({ admin: page, errand }) => {
  test.skip(!process.env.MEASURE, "a measurement");
  test.setTimeout(180_000);
  const section = (n: number) =>
    `## Part ${n}\n\n${"Some **plain** words about the launch. ".repeat(6).trim()}\n\n- One point\n- Another\n`;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map((m) => [m.name, m.value]));
  for (const sections of [3, 330]) {
    const { id, size } = await errand.api(
      "PUT",
      `/documents/${sections}.md`,
      Array.from({ length: sections }, (_, n) => section(n)).join("\n"),
    );
    await page.goto(`/documents/${id}?tab=edit`);
    await page.getByRole("textbox", { name: "Document" }).locator("> p").nth(1).click();
    await page.keyboard.type("warm ");
    const [keys, before] = [40, await spent()];
    for (let n = 0; n < keys; n++) {
      await page.keyboard.type(n % 6 ? "a" : " ");
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    const after = await spent();
    const each = (part: string) => `${part} ${(((after[`${part}Duration`]! - before[`${part}Duration`]!) * 1000) / keys).toFixed(1)}`;
    console.log(`${size} bytes, ms of CPU a key:`, ["Task", "Script", "RecalcStyle", "Layout"].map(each).join(", "));
    await button(page, "Save").click();
    await expect(page.getByText("Version 2")).toBeVisible();
  }
});
