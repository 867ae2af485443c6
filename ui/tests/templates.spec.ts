import { expect, look, test } from "./harness";

// One test draws all PDFs, since each server compiles its PDF engine first.
test("a template is edited beside its preview, and its PDF is shown as a document", async ({ admin: page, errand, allow }) => {
  allow(/422/);
  const main = page.getByRole("main");
  const editor = main.getByRole("textbox", { name: "Template" });
  const drawn = (n: number) =>
    expect(main.getByRole("img", { name: `Page ${n}` })).toHaveJSProperty("naturalWidth", 1200, { timeout: 90_000 });
  await page.goto("/templates");
  await expect(main.getByText("No templates of your own yet")).toBeVisible();
  await look(page, "templates");
  await main.getByRole("link", { name: "invoice" }).click();
  await drawn(1);
  await look(page, "built-in");
  await main.getByRole("link", { name: "Copy to edit" }).click();
  await main.getByRole("button", { name: "Save" }).click();
  await expect(page).toHaveURL("/templates/invoice_copy");
  await expect(editor).toContainText("name: invoice_copy");
  await drawn(1);
  await look(page, "template");

  const note = (body: string) => `kind: template\nname: invoice_copy\nschema: {type: object}\nsample: {to: Support}\nbody:\n  - ${body}\n`;
  const write = async (text: string) => {
    await editor.press("Control+a");
    await page.keyboard.insertText(text);
  };
  await write(note("Dear {{ $nobody }}"));
  await expect(main.getByRole("alert")).toContainText("$nobody");
  await main.getByRole("button", { name: "Line 6" }).click();
  await expect(editor).toBeFocused();
  await drawn(1);
  await look(page, "template-mistake");

  await write(note("Dear {{ $data.to }}\n  - page_break: true\n  - text: 1.50"));
  await expect(main.getByText("1 of 2")).toBeVisible();
  await expect(main.getByRole("alert")).toBeHidden();
  await page.keyboard.press("Control+s");
  await expect(main.getByText("Version 2", { exact: true })).toBeVisible();

  expect(JSON.stringify(await errand.api("GET", "/templates/invoice_copy"))).toContain('"1.50"');
  const { id, pages } = await errand.api("POST", "/pdf-templates/invoice_copy/documents", { data: { to: "Billing" }, path: "note.pdf" });
  expect(pages).toBe(2);
  await main.getByRole("button", { name: "More actions" }).click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(main.getByText("No templates of your own yet")).toBeVisible();

  await page.goto(`/documents/${id}`);
  await drawn(1);
  await look(page, "pdf");
  await main.getByRole("region", { name: "Pages" }).press("End");
  await drawn(2);
  await main.getByRole("tab", { name: "Text" }).click();
  await expect(main.getByText("Dear Billing")).toBeVisible();
});
