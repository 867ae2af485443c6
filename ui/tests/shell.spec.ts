import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { expect, look, test } from "./harness";
import { password } from "./harness/errand";

/** Serves Errand below /errand, and nothing else. What matches `failing` gets a proxy's error page. */
async function proxyTo(target: string) {
  const proxy = { url: "", failing: undefined as RegExp | undefined };
  const server = createServer((incoming, outgoing) => {
    const { url = "", method, headers } = incoming;
    if (!url.startsWith("/errand/")) return void outgoing.writeHead(404).end();
    if (proxy.failing?.test(url)) return void outgoing.writeHead(500).end("<h1>Oops</h1>");
    const onward = request(target + url.slice("/errand".length), { method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode!, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => {});
    });
    incoming.pipe(onward).on("error", () => outgoing.destroy());
  }).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/errand`;
  return proxy;
}

test("behind a proxy's prefix, a user signs in, gets about by keyboard and is told what fails", async ({
  page,
  browser,
  errand,
  allow,
}) => {
  allow(/status of (401|500)/);
  const [proxy, elsewhere] = await Promise.all([proxyTo(errand.url), browser.newPage(), errand.connect()]);
  await errand.apply("{kind: agent, name: order-desk, model: mock/main, instructions: Look orders up.}");
  await errand.signIn(elsewhere);
  await errand.signIn(elsewhere, "member");
  await elsewhere.close();
  await page.goto(`${proxy.url}/nowhere/at/all`);
  await page.getByLabel("Email address").fill("admin@example.com");
  await page.getByLabel("Password").fill("not the password");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await look(page, "sign-in");
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await expect(page.getByText("There is no such page")).toBeVisible();
  await expect(page).toHaveTitle("Not found · Errand");

  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: "Go to" }).fill("order");
  await look(page, "palette");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${proxy.url}/agents/order-desk`);
  const [main, chat] = [page.getByRole("main"), page.getByRole("complementary", { name: "Chat" })];
  const box = chat.getByRole("textbox", { name: "Message" });
  await box.waitFor();
  await page.keyboard.press("Control+j");
  await expect(chat).toBeHidden();
  await page.keyboard.press("Control+j");
  await expect(box).toBeFocused();
  await chat.getByRole("combobox", { name: "Agent" }).selectOption("order-desk");
  await page.keyboard.type("Hello\n");
  await expect(chat).toContainText("Done.");
  await chat.getByRole("link", { name: "Open the trace" }).press("Enter");
  await expect(main.getByRole("button", { name: /^mock\/main/ })).toBeVisible();

  await page.getByRole("button", { name: "Operations" }).click();
  await look(page, "account-menu");
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  proxy.failing = /\/api\/v1\/(?!users\/me)/;
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(main).toContainText("This could not be loaded");
  await expect(chat).toContainText("This could not be loaded");
  for (const name of ["Inbox", "Runs", "Dashboard"]) {
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).click();
    await expect(main).toContainText(new RegExp(`${name}.*This could not be loaded`));
  }
  proxy.failing = undefined;
  await main.getByRole("button", { name: "Try again" }).click();
  await expect(main).toContainText("Total sessions");
  await expect(chat).toContainText("Done.");

  // A session that ends is renewed in place, with its draft. Another user gets neither.
  await chat.getByRole("button", { name: "Start a new chat" }).click();
  await box.fill("Not for others");
  const again = page.getByRole("dialog", { name: "Sign in again" });
  for (const [email, to, draft] of [
    ["admin@example.com", "Inbox", "Not for others"],
    ["member@example.com", "Runs", ""],
  ] as const) {
    await page.context().clearCookies();
    // A poll may have brought up the form already.
    await page.locator(`nav a:has-text("${to}")`).first().dispatchEvent("click");
    await again.getByLabel("Email address").fill(email);
    await again.getByLabel("Password").fill(password);
    await page.keyboard.press("Enter");
    await expect(again).toBeHidden();
    await expect(box).toHaveValue(draft);
    await expect(page).toHaveURL(`${proxy.url}/${to.toLowerCase()}`);
  }
});

test("a sign-in through the provider ends at the page that asked for it, also at the second try", async ({ page, errand, allow }) => {
  allow(/status of 401/);
  // The provider is left out: the browser goes straight to where the server's callback sends it.
  await page.route("**/api/v1/sign-in", (route) => route.fulfill({ json: { provider: "Example" } }));
  await page.route("**/api/v1/sign-in/oidc", (route) => route.fulfill({ json: { url: `${errand.url}/sign-in#denied` } }), { times: 1 });
  const visit = page.getByRole("button", { name: "Continue with Example" });
  await page.goto("/runs?status=failed");
  await visit.click();
  await expect(page.getByText("The provider did not sign you in.")).toBeVisible();
  await page.route("**/api/v1/sign-in/oidc", async (route) => {
    await errand.signIn(page, "member");
    await route.fulfill({ json: { url: `${errand.url}/sign-in` } });
  });
  await visit.click();
  await expect(page).toHaveURL("/runs?status=failed");
  await page.goto("/sign-in");
  await expect(page).toHaveURL("/");
});
