import { execFileSync } from "node:child_process";
import { call, expect, look, test } from "./harness";
import { binary } from "./harness/build";

/** Markup that says where in the mail it stood. It has no slash or quote, so a header and a file's name can hold it as it is. */
const tag = (place: string) => `<img src=${place} onerror=console.error(1)>`;

const mail = `From: "${tag("sender")}" <billing@example.org>
To: support@example.com
Subject: ${tag("subject")}
Message-ID: <1042@example.org>
MIME-Version: 1.0
Content-Type: multipart/mixed; boundary=part

--part
Content-Type: text/html

<p>Please pay.</p>${tag("body")}<script>console.error(2)</script><p>${tag("quoted").replace("<", "&lt;")}</p>
--part
Content-Type: text/html; name="${tag("name")}.html"
Content-Disposition: attachment; filename="${tag("name")}.html"

<h1>Invoice</h1>${tag("file")}<p>${tag("inside").replace("<", "&lt;")}</p>
--part--
`;

test("markup in a mail stays text wherever it is shown", async ({ admin: page, errand, model }) => {
  await errand.apply(`
- {kind: mailbox, name: office, address: support@example.com, smtp: {host: 127.0.0.1, port: ${new URL(model.url).port}}}
- kind: workflow
  name: post
  triggers: [{email: {save_attachments: Mail}}]
  steps:
    - name: Tell
      tool: send_notification
      args: {title: "{{ $input.subject }}", body: "{{ $input.from_name }} {{ $input.attachments[0].name }} {{ $nodes.Email.html }}"}
    - name: Read
      prompt: "{{ $input.text }}"
      agent: {model: mock/main, instructions: Sum up., tools: [log]}
    - name: Check
      approval: {message: "{{ $input.subject }} {{ $input.from_name }}", data: {html: "{{ $nodes.Email.html }}", files: "{{ $input.attachments }}"}}`);
  model.script(call("log", { message: tag("subject") }), `It says: ${tag("quoted")}`);
  const main = page.getByRole("main");
  const shows = async (name: string, places: string[], within = main) => {
    for (const place of places) await expect(within).toContainText(tag(place));
    await expect(page.locator("body :is(img, iframe, script):not([src$='icon.svg'])")).toHaveCount(0);
    await look(page, `mail-${name}`);
  };

  await Promise.all([page.waitForResponse(/notifications\/events/), page.goto("/inbox")]);
  execFileSync(binary, ["mail", "deliver"], { input: mail, env: errand.client });
  await shows("toast", ["subject", "sender"], page.getByRole("region", { name: "Messages" }));
  await shows("request", ["subject", "sender", "body", "name"]);
  await main.getByRole("tab", { name: "Notifications" }).click();
  await shows("notification", ["subject", "sender", "body", "name"], main.getByRole("list"));

  const sidebar = page.getByRole("navigation", { name: "Main" });
  await sidebar.getByRole("link", { name: "post" }).click();
  await main.getByRole("tab", { name: "Activity" }).click();
  await shows("activity", ["subject"]);
  await sidebar.getByRole("link", { name: "Runs" }).click();
  await main.getByRole("table").getByRole("link").click();
  await main.getByRole("button", { name: /^Tell/ }).click();
  await shows("trace", ["subject", "sender", "quoted", "body", "name"]);

  await sidebar.getByRole("link", { name: "Documents" }).click();
  await main.getByRole("link", { name: "Mail", exact: true }).click();
  await main.getByRole("link", { name: /billing@example.org/ }).click();
  await shows("folder", ["name"]);
  await main.getByRole("link", { name: /^<img/ }).click();
  await shows("attachment", ["name", "inside"]);
});
