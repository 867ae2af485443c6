import { expect, type Page } from "@playwright/test";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "./build";

const token = "the-token-of-the-tests";
export const password = "a few unrelated words";

/** One real server with a data directory of its own. */
export class Errand {
  url = "";
  /** The link that it printed for the first administrator. */
  link = "";
  /** More of its environment, from the next start on. */
  env: Record<string, string> = {};
  private home = mkdtempSync(join(tmpdir(), "errand-web-"));
  private process?: ChildProcess;

  constructor(private modelURL: string) {}

  /** After stop, it starts again at the same address with the same data. */
  async start() {
    // OLLAMA_HOST keeps a search for a default model away from any real Ollama.
    const env = {
      HOME: this.home,
      GORACE: "halt_on_error=1",
      ERRAND_ADMIN_TOKEN: token,
      OLLAMA_HOST: `${this.modelURL}/v1/absent`,
      ...this.env,
    };
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const server = (this.process = spawn(binary, ["serve", "--listen", listen, "--data", join(this.home, "data")], { env }));
    let output = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (data) => (output += data));
    await expect.poll(() => output, { intervals: [25] }).toMatch(this.url ? /ready at/ : /welcome#\w+\n/);
    this.url = /ready at (\S+)/.exec(output)![1];
    this.link ||= /\S+welcome#\w+/.exec(output)![0];
  }

  /** The environment in which the binary's commands talk to it. */
  get client() {
    return { HOME: this.home, ERRAND_URL: this.url, ERRAND_TOKEN: token };
  }

  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }

  /** Calls the API as the administrator. A string or bytes are sent as they are. */
  async api(method: string, path: string, body?: unknown) {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, ...(!raw && { "Content-Type": "application/json" }) },
      body: raw ? (body as string) : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  }

  apply(yaml: string) {
    return this.api("POST", "/apply", { files: [{ name: "test.yaml", content: Buffer.from(yaml).toString("base64") }] });
  }

  /** Adds the connection `mock`, whose models are mock/main and mock/spare. */
  connect() {
    return this.apply(`{kind: connection, name: mock, provider: openai-compatible, base_url: "${this.modelURL}/v1"}`);
  }

  /** Signs the page in, as the first administrator or as a new user ROLE@example.com. */
  async signIn(page: Page, role: "admin" | "builder" | "member" = "admin") {
    const email = `${role}@example.com`;
    const name = { admin: "Operations", builder: "Automation", member: "Support" }[role];
    const user = role === "admin" ? "admin" : (await this.api("POST", "/users", { email, name, role })).id;
    const { url } = await this.api("POST", `/users/${user}/link`);
    const response = await page.request.post(`${this.url}/api/v1/links/use`, {
      data: { secret: url.split("#")[1], name, email, password },
    });
    await expect(response).toBeOK();
  }
}
