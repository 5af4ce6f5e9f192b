import { expect, hand, openTable, sitDown, test, visit } from "./testing/fixtures";
import { takeTurn } from "./testing/lost-cities";
import { downloaded, games, hold, signIn } from "./testing/people";
import { button } from "./testing/shedding";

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
  // A match counts only once its loser has moved.
  for (let move = 0; move < 3; move++) await table.step();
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
