import { createServer } from "node:http";
import { close, listen } from "../cli/local/servers";
import { sendRaw } from "../lib/testing/raw-http";
import { expect, hand, test as base, visit } from "./testing/fixtures";
import { deck, lay, takeTurn } from "./testing/lost-cities";

// Every other browser test fails on a breach of the content security policy. These show that it does block things.

const test = base.extend({
  /** Another site. Being on localhost too, its pages' requests carry our cookies. */
  async other({}, use) {
    const other = { heard: [], html: "" };
    const server = createServer(({ headers }, response) => {
      other.heard.push(headers);
      response.writeHead(200, { "Content-Type": "text/html" }).end(other.html);
    });
    other.url = `http://localhost:${await listen(server)}`;
    await use(other);
    await close(server);
  },
});

test("markup that got into a table could run no script and reach no other site", async ({
  server,
  page,
  other,
}) => {
  const table = await server.table();
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
  });
  await page.route(table.url, async (route) => {
    const response = await route.fetch();
    const markup = `<script>window.ran = true</script><img src="${other.url}" onerror="window.ran = true">`;
    await route.fulfill({ response, body: (await response.text()).replace("</body>", `${markup}</body>`) });
  });
  await page.goto(table.url);
  await page.evaluate((url) => fetch(url).catch(() => {}), other.url);

  await expect
    .poll(() => page.evaluate(() => [...new Set(window.refused)].sort()))
    .toEqual(["connect-src", "img-src", "script-src-attr", "script-src-elem"]);
  expect([await page.evaluate(() => window.ran), other.heard]).toEqual([undefined, []]);
});

for (const [host, keepsPolicy] of [
  ["does not hand the nonce to the renderer", true],
  ["skips the proxy, and so sends no nonce at all", false],
]) {
  test(`a table works on a host that ${host}`, async ({ server, page }) => {
    const table = await server.table();
    const policy = (await fetch(table.url)).headers.get("content-security-policy");
    await page.route(table.url, async (route, request) => {
      if (!request.isNavigationRequest()) return route.fallback();
      // These headers skip the proxy, so Next really renders with no nonce.
      const { text } = await sendRaw(server.url, `/t/${table.id}`, {
        method: "GET",
        headers: {
          Cookie: `seat=${table.tokens[0]}`,
          "Sec-Fetch-Site": "same-origin",
          "Sec-Fetch-Dest": "empty",
        },
      });
      expect(text).not.toContain('nonce="');
      await route.fulfill({
        contentType: "text/html; charset=utf-8",
        headers: keepsPolicy ? { "Content-Security-Policy": policy } : {},
        body: text.replace("</body>", "<script>window.ran = true</script></body>"),
      });
    });
    await page.request.get(table.link(0));
    await visit(page, table.url);
    await takeTurn(page);

    expect((await table.look(0)).toAct).toEqual([1]);
    expect(await page.evaluate(() => window.ran === true)).toBe(!keepsPolicy);
  });
}

test("another site learns no address from a seat link, and cannot frame the table", async ({
  server,
  device,
  other,
}) => {
  const table = await server.table();
  const page = await device();
  await visit(page, table.link(0));
  await expect(hand(page)).toHaveCount(8);

  other.html = `<iframe src="${table.url}"></iframe>`;
  const blocked = page.waitForEvent("requestfailed", (request) => request.frame().parentFrame() !== null);
  await page.evaluate((url) => location.assign(url), other.url);
  expect((await blocked).failure().errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
  expect(other.heard[0].referer).toBeUndefined();
});

test("a player's act counts for nothing if it comes from another origin, cookies and all", async ({
  server,
  device,
}) => {
  const table = await server.table();
  const page = await device();
  await visit(page, table.link(0));
  await page.route(table.url, (route) => route.abort());
  await lay(page);
  await deck(page).click();
  const sent = page.waitForRequest((request) => request.postData()?.includes("moves"));
  await page.getByRole("button", { name: "Confirm" }).click();
  const move = await sent;

  const send = async (origin, site) => {
    const headers = { ...move.headers(), cookie: `seat=${table.tokens[0]}`, origin };
    const fetched = { "sec-fetch-site": site, "sec-fetch-dest": "empty" };
    const { status } = await sendRaw(server.url, `/t/${table.id}`, {
      headers: { ...headers, ...fetched },
      body: move.postData(),
    });
    return [status, (await table.look(0)).you.hasMoved];
  };
  expect(await send("https://other.example", "cross-site")).toEqual([403, false]);
  expect(await send(server.url, "same-origin")).toEqual([200, true]);
});

test("a client can keep settings for only so many new guests in an hour", async ({ ownServer, device }) => {
  const server = await ownServer({ TABLES_PER_HOUR: "1" });
  const choose = async (page, name) => {
    const answered = page.waitForResponse((response) => response.request().method() === "POST");
    await page.getByRole("radio", { name }).click();
    await answered;
  };
  const [first, second] = [await device(), await device()];
  for (const page of [first, second]) await visit(page, `${server.url}/account`);
  await choose(first, /digest/i);
  await expect(first.getByText("Saved.")).toBeVisible();
  await choose(first, /^No mail/);
  await choose(second, /digest/i);
  await expect(second.getByText(/That is a lot of/)).toBeVisible();
  await expect(first.getByText(/That is a lot of/)).toBeHidden();
});
