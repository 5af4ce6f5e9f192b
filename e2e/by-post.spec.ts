import { readFileSync } from "node:fs";
import { verify } from "../engine/verify";
import { DAY, HOUR } from "../lib/time";
import { expect, expectNoScrolling, hand, mailTo, openTable, sitDown, test, visit } from "./testing/fixtures";
import { takeTurn } from "./testing/lost-cities";
import { button } from "./testing/shedding";

const mailing = (smtp) => ({ SMTP_URL: smtp.url, MAIL_FROM: "post@example.com", MAIL_GRACE_SECONDS: "0" });
const games = (page) => page.getByRole("list", { name: "Games" }).getByRole("link");

async function askForSignIn(page, server, smtp, address) {
  const before = smtp.to(address).length;
  await page.goto(`${server.url}/account`);
  await page.getByLabel("Your email").fill(address);
  await button(page, "Mail me a link").click();
  return (await mailTo(smtp, address, before)).text.match(/http\S+sign-in\/\w+/)[0];
}

async function signIn(page, server, smtp, address) {
  const link = await askForSignIn(page, server, smtp, address);
  await page.goto(link);
  await button(page, "Sign in").click();
  await page.waitForURL(/games$/);
  return link;
}

/** Ties a seat to this browser, by an act that changes nothing else. */
async function hold(page, link) {
  await visit(page, link);
  await button(page, "Menu").click();
  await button(page, "Show my private link").click();
  await expect(page.getByRole("textbox", { name: "Your private link" })).toBeVisible();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name }).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

test("a guest becomes an account, plays on a second device, signs out, and deletes it", async ({
  device,
  server,
  smtp,
}) => {
  const address = "account@example.com";
  const [laptop, phone, friend] = [await device(), await device(), await device()];
  const link = await openTable(laptop, server.url, { choose: ["Boxed rules"] });
  await sitDown(friend, link, "Bea");
  const spent = await signIn(laptop, server, smtp, address);
  await expect(games(laptop)).toHaveText([/Lost Cities with Bea.*Your turn/]);

  await phone.goto(spent);
  await expect(phone.getByText("This link is spent")).toBeVisible();
  await signIn(phone, server, smtp, address);
  await games(phone).click();
  await takeTurn(phone);
  await expect(friend.getByText("Your turn:")).toBeVisible();

  await visit(phone, `${server.url}/account`);
  expect(await downloaded(phone, "Download my data")).toMatchObject({
    account: { address },
    tables: [{ seat: 0 }],
  });
  await button(phone, "Sign out").click();
  await expect(button(phone, "Mail me a link")).toBeVisible();
  await phone.goto(link);
  await expect(phone.getByText("You are watching")).toBeVisible();

  await signIn(phone, server, smtp, address);
  await visit(laptop, `${server.url}/account`);
  await button(laptop, "Delete my account…").click();
  await laptop.getByRole("button", { name: "Delete my account", exact: true }).click();
  await expect(button(laptop, "Mail me a link")).toBeVisible();
  await phone.goto(`${server.url}/account`);
  await expect(button(phone, "Mail me a link")).toBeVisible();
  await friend.reload();
  await expect(friend.getByRole("heading", { name: "A former player resigned. You win." })).toBeVisible();
});

test("a scanner opens every link in every kind of mail first, with scripts on, and changes nothing", async ({
  device,
  ownServer,
  smtp,
}) => {
  const server = await ownServer(mailing(smtp));
  const first = smtp.mails.length;
  const [reader, scanner] = [await device(), await device()];
  await server.api("/tables", { body: { game: "draft", name: "Ada", invite: ["scan-guest@example.com"] } });
  await server.table({ email: "scan-turn@example.com", clock: 3 });
  const digested = await server.table({}, { email: "scan-digest@example.com" });
  await hold(reader, digested.link(1));
  await visit(reader, `${server.url}/account`);
  await reader.getByRole("radio", { name: "A daily digest" }).check();
  await expect(reader.getByText("Saved.")).toBeVisible();
  await digested.step();
  await digested.step();
  await expect.poll(async () => (await digested.look(0)).players[1].reach).toBe("digest");
  await mailTo(smtp, "scan-turn@example.com");
  for (let day = 0; day < 2; day++) await server.pass(DAY).then(server.cron);
  const signInLink = await askForSignIn(reader, server, smtp, "scan-account@example.com");

  const mails = smtp.mails.slice(first);
  for (const kind of [/invites you/, /^Your turn/, /digest/, /^Sign in/])
    expect(mails.some(({ subject }) => kind.test(subject))).toBe(true);
  const before = server.journal();
  const posts = [];
  scanner.on("request", (request) => request.method() !== "GET" && posts.push(request.url()));
  const links = new Set(
    mails.flatMap(({ html }) => [...html.matchAll(/href="([^"]+)"/g)].map(([, link]) => link)),
  );
  for (const link of [...links, ...links]) {
    await visit(scanner, link);
    await scanner.waitForTimeout(150);
  }
  expect([posts, server.journal()]).toEqual([[], before]);

  await reader.goto(signInLink);
  await button(reader, "Sign in").click();
  await expect(games(reader)).toHaveCount(1);
});

test("a digest gathers two tables into one mail, whose buttons open their seats", async ({
  device,
  ownServer,
  smtp,
}) => {
  const server = await ownServer(mailing(smtp));
  const address = "digest@example.com";
  const page = await device();
  const tables = [
    await server.table({}, { email: address }),
    await server.table({ name: "Cy" }, { email: address }),
  ];
  for (const table of tables) await hold(page, table.link(1));
  await visit(page, `${server.url}/account`);
  await page.getByRole("radio", { name: "A daily digest" }).check();
  await expect(page.getByText("Saved.")).toBeVisible();
  for (const table of tables) {
    await table.step();
    await table.step();
    await expect.poll(async () => (await table.look(0)).players[1].reach).toBe("digest");
  }
  expect(smtp.to(address)).toEqual([]);

  await server.pass(DAY);
  await server.cron();
  expect(smtp.to(address)).toHaveLength(1);
  const phone = await device();
  await phone.setContent(smtp.to(address)[0].html);
  await expect(phone.getByRole("heading")).toHaveText("News from 2 tables");
  await phone.getByRole("link", { name: "Take your turn" }).last().click();
  await expect(hand(phone)).toHaveCount(8);
});

test("a clock runs out, more time is given, it runs out again, and the match is claimed", async ({
  device,
  ownServer,
}) => {
  const server = await ownServer();
  const [ada, bea] = [await device(), await device()];
  const link = await openTable(ada, server.url, {
    select: { "Who starts": "The first to join", "Time for a turn": "3 days" },
  });
  await sitDown(bea, link, "Bea");
  await expect(bea.getByText("3 days left")).toBeVisible();
  await button(ada, "Nudge, or see the clock").click();
  await button(ada, "Send a nudge").click();
  await expect(ada.getByText("You have nudged them")).toBeVisible();
  await expect(button(ada, "Claim the match")).toBeHidden();

  await server.pass(3 * DAY);
  await visit(ada, link);
  await button(ada, "Decide").click();
  await button(ada, "Give 3 more days").click();
  await expect(button(ada, "Claim the match")).toBeHidden();

  await server.pass(3 * DAY);
  await visit(ada, link);
  await button(ada, "Decide").click();
  await button(ada, "Claim the match…").click();
  await ada.getByRole("button", { name: "Claim the match", exact: true }).click();
  await expect(ada.getByRole("heading", { name: "Bea ran out of time. You win." })).toBeVisible();
});

test("coming back: the missed moves replay, the note is there, and one tap leads to the next game", async ({
  device,
  ownServer,
}) => {
  const server = await ownServer();
  const page = await device();
  const [first, second] = [await server.table({ starter: 1 }), await server.table({}, { name: "Cy" })];
  await hold(page, second.link(0));
  await visit(page, first.link(0));
  await expect(page).not.toHaveTitle(/Your turn/);
  await button(page, "Notes").click();
  await page.getByLabel("A note to yourself").fill("Hold the reds");
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  await first.step();
  await first.step();
  await expect(page).toHaveTitle(/^● Your turn/);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "/icon-turn.svg");

  await server.pass(30 * HOUR);
  await page.goto(`${server.url}/games`);
  await expect(games(page)).toHaveText([
    /with Cy.*Your turn/,
    /with Bea.*Your turn.*Bea played.*You 0 · Bea −.*for 30 hours/,
  ]);
  await games(page).last().click();
  await expect(page.getByText("Since your last move")).toBeVisible();
  await expect(button(page, "Deck: 44 cards")).toBeVisible();
  await expect(button(page, "Deck: 43 cards")).toBeVisible();

  await button(page, "Notes").click();
  await expect(page.getByLabel("A note to yourself")).toHaveValue("Hold the reds");
  await expect(page.getByText("You can lay 22 more cards")).toBeVisible();
  await expect(page.getByRole("region", { name: "Not seen" }).getByRole("img")).toHaveCount(51);
  await button(page, "Close").click();
  await takeTurn(page);
  await expectNoScrolling(page);
  await page.getByRole("link", { name: "Next game" }).click();
  await expect(page).toHaveURL(second.url);
  await expect(page).toHaveTitle(/^● Your turn.*Cy/);
});

test("a guest from a chat app's browser is let back in by the table, and her old browser can undo it", async ({
  device,
  server,
}) => {
  const [ada, chatApp, browser] = [await device(), await device(), await device()];
  const link = await openTable(ada, server.url, { select: { "Who starts": "The first to join" } });
  await sitDown(chatApp, link, "Bea");
  await visit(browser, link);
  await button(browser, "My seat?").click();
  await button(browser, "I am Bea").click();
  const code = (await browser.getByText("Tell another player your code").textContent()).match(/\d{4}/)[0];

  await expect(ada.getByText(`the code ${code} asks for the seat of Bea`)).toBeVisible();
  await button(ada, "Let them in…").click();
  await ada.getByRole("button", { name: "Let them in", exact: true }).click();
  await expect(hand(browser)).toHaveCount(7);

  await visit(chatApp, link);
  await button(chatApp, "Shut it out").click();
  await expect(button(ada, "Bea shut out the browser")).toBeVisible();
  await browser.reload();
  await expect(browser.getByText("You are watching")).toBeVisible();
});

test("a friend from the tally is seated at a new game with no link", async ({ device, server }) => {
  const table = await server.table();
  const [ada, bea] = [await device(), await device()];
  await hold(ada, table.link(0));
  await hold(bea, table.link(1));
  await server.api(`/tables/${table.id}/resign`, { token: table.tokens[1], method: "POST" });

  await ada.goto(`${server.url}/games/friends`);
  await expect(ada.getByRole("list", { name: "Friends" })).toContainText("BeaYou have won 1 and lost 0.");
  await ada.getByRole("link", { name: "New game" }).click();
  await ada.getByRole("radio", { name: "Draft" }).check();
  await expect(ada.getByText("From memory")).toBeVisible();
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Open a table").click();
  await expect(ada.getByText("Pick 1 of 5")).toBeVisible();
  await bea.goto(`${server.url}/games`);
  await expect(games(bea)).toHaveText([/Draft with Ada.*Your turn/]);
});

for (const [game, options] of [
  ["lost-cities", {}],
  ["draft", {}],
  ["bartok", { plain: true }],
]) {
  test(`a finished round of ${game} replays by keyboard with every hand open, and a live one does not`, async ({
    device,
    server,
  }) => {
    const table = await server.table({ game, options });
    expect((await fetch(`${table.url}/rounds/1/replay`)).status).toBe(404);
    while (!(await table.step()).lastRound);
    const page = await device();
    await visit(page, table.url);
    await page.getByRole("link", { name: "Replay the round" }).click();
    const record = await downloaded(page, "Download the record");
    expect(verify(record).over).toBe(true);

    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    const move = record.moves.length - 1;
    await expect(page).toHaveURL(new RegExp(`move=${move}$`));
    const other = await device();
    await other.goto(await page.getByLabel("A link to this move").inputValue());
    await expect(other.getByText(`Move ${move} of`)).toBeVisible();
    expect(await other.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(other.getByRole("img", { name: /move by move/ })).toBeVisible();
    const { hands } = verify({ ...record, moves: record.moves.slice(0, move) });
    for (const [seat, name] of ["Ada", "Bea"].entries()) {
      await expect(other.getByRole("group", { name: `The cards of ${name}` }).getByRole("img")).toHaveCount(
        hands[seat].length,
      );
    }
  });
}

test("the site can be installed, and its service worker shows what is pushed", async ({ device, server }) => {
  const page = await device({ permissions: ["notifications"] });
  // A closed network has no push service, so only the browser's own subscribing is stood in for.
  await page.addInitScript(() => {
    const bytes = (length) => btoa("x".repeat(length));
    const subscription = {
      endpoint: "https://fcm.googleapis.com/fcm/send/e2e",
      keys: { p256dh: bytes(65), auth: bytes(16) },
    };
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
    PushManager.prototype.getSubscription = async () => ({ ...subscription, unsubscribe: async () => true });
  });
  await visit(page, `${server.url}/account`);
  const manifest = await (
    await fetch(await page.locator("link[rel=manifest]").evaluate(({ href }) => href))
  ).json();
  for (const { src } of manifest.icons)
    expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");

  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  await button(page, "Notify this device").click();
  await expect(page.getByText("This device is notified")).toBeVisible();

  const data = JSON.stringify({ title: "Your turn", body: "Ada played.", url: "/t/x" });
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId: await registered,
    data,
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [
        title,
        body,
      ]),
    );
  await expect.poll(shown).toEqual([["Your turn", "Ada played."]]);
  await button(page, "Stop notifying this device").click();
  await expect(button(page, "Notify this device")).toBeVisible();
});
