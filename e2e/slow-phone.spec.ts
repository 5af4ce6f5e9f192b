import { expect, test, untilAlive } from "./testing/fixtures";
import { sensibleMove } from "./testing/lost-cities";
import { button } from "./testing/shedding";

/** Opens a page whose scripts come only when `act` is done. */
async function beforeScripts(page, url, act) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/_next/**/*.js*", (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "commit" });
  await act();
  release();
}

test("a page comes whole, with no part that a script must swap in", async ({ device, server }) => {
  const page = await device({ javaScriptEnabled: false, viewport: { width: 1280, height: 800 } });
  await page.goto(server.url);
  await expect(page.getByText("More options")).toBeVisible();

  const table = await server.table();
  for (let move = 0; move < 20; move++) await table.step(sensibleMove);
  await page.goto(table.link(0));
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("Bea");
});

test("what is typed and chosen before the scripts have come counts", async ({ device, server }) => {
  const page = await device();
  await beforeScripts(page, server.url, async () => {
    await page.getByLabel("Your name").fill("Ada");
    await page.getByRole("radio", { name: "Draft" }).check();
    await page.getByText("More options").click();
    await page.getByLabel("Your friend’s email").fill("early@example.com");
  });
  await page.getByRole("radio", { name: /^From memory/ }).check();
  await expect(page.getByLabel("Your friend’s email")).toBeVisible();
  await expect(page.getByLabel("Your friend’s email")).toHaveValue("early@example.com");
  await button(page, "Open a table").click();

  const url = await page.getByLabel("The table’s link").inputValue();
  await beforeScripts(page, url, () => page.getByLabel("The computer’s level").selectOption("expert"));
  await untilAlive(page);
  await button(page, "Seat the computer…").click();
  await button(page, "Seat the computer").click();
  const { look } = server.tableAt(url.split("/").at(-1), []);
  await expect
    .poll(look)
    .toMatchObject({ game: "draft", players: [{ name: "Ada" }, { name: "Expert bot" }] });
});

test("how to be told, chosen before the scripts have come, is saved", async ({ device, server }) => {
  const page = await device();
  const digest = page.getByRole("radio", { name: "A daily digest" });
  await beforeScripts(page, `${server.url}/account`, () => digest.check());
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.reload();
  await expect(digest).toBeChecked();
});
