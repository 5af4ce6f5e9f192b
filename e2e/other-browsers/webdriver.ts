import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../../lib/testing/free-port";

// Playwright drives only its own builds of these browsers. The system's are driven by plain WebDriver.

export const BROWSERS = {
  WebKit: { command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`], capabilities: {} },
  Firefox: {
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

const PATIENCE = 30_000;

/** Tries until `attempt` throws no error, and returns its result. */
async function eventually(attempt) {
  for (const giveUpAt = Date.now() + PATIENCE; ; await setTimeout(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
    }
  }
}

export async function openBrowser({ command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // A group of its own, so that the browser and the X server end with it.
  const driver = spawn(program, args, { stdio: "ignore", detached: true });
  await new Promise((resolve, reject) => driver.on("spawn", resolve).on("error", reject));
  const stop = () => process.kill(-driver.pid);

  async function ask(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${JSON.stringify(body)}: ${value.error}. ${value.message}`);
    return value;
  }
  const session = await eventually(() =>
    ask("/session", { capabilities: { alwaysMatch: capabilities } }),
  ).catch((error) => {
    stop();
    throw error;
  });
  const inSession = (path, ...rest) => ask(`/session/${session.sessionId}${path}`, ...rest);
  const find = async (xpath) =>
    Object.values(await inSession("/element", { using: "xpath", value: xpath }))[0];
  const onElement = (xpath, action, body) =>
    eventually(async () => inSession(`/element/${await find(xpath)}/${action}`, body));

  return {
    version: session.capabilities.browserVersion,
    async visit(url) {
      await inSession("/url", { url });
      await eventually(() => find("//next-route-announcer"));
    },
    see: (words) =>
      eventually(() => find(`//main//*[contains(., "${words}")] | //dialog//*[contains(., "${words}")]`)),
    tap: (xpath) => onElement(xpath, "click", {}),
    type: (xpath, text) => onElement(xpath, "value", { text }),
    valueOf: (xpath) =>
      eventually(async () => inSession(`/element/${await find(xpath)}/property/value`, undefined, "GET")),
    async close() {
      await inSession("", undefined, "DELETE").finally(stop);
    },
  };
}
