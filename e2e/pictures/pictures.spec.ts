import { readFileSync } from "node:fs";
import { expect, hand, mailTo, test, visit } from "../testing/fixtures";
import { sensibleMove } from "../testing/lost-cities";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5 };

test("the README's screenshot", async ({ device, server, smtp }) => {
  const table = await server.table({}, { email: "bea@example.com" });
  const shots = [];
  const shoot = async (page) => shots.push((await page.screenshot()).toString("base64"));

  for (let view = await table.look(); view.round.view.board.deckSize > 16 || view.toAct[0] !== 1;) {
    view = await table.step(sensibleMove);
  }
  const { deckSize } = (await table.look()).round.view.board;
  await expect.poll(() => smtp.mails.at(-1)?.text).toContain(`${deckSize} cards left`);
  const mail = await mailTo(smtp, "bea@example.com", smtp.mails.length - 1);
  const inbox = await device(PHONE);
  await inbox.setContent(mail.html);
  await shoot(inbox);

  const page = await device(PHONE);
  await visit(page, mail.seatLink);
  await hand(page).nth(4).click();
  await page.waitForTimeout(300);
  await shoot(page);

  while ((await table.step(sensibleMove)).status !== "over");
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page, table.url);
  await shoot(page);

  const sheet = await device({ viewport: { width: 1160, height: 680 }, deviceScaleFactor: 1.25 });
  const images = shots.map(
    (shot) =>
      `<img width="360" style="border-radius:14px;box-shadow:0 1px 6px #0006" src="data:image/png;base64,${shot}">`,
  );
  await sheet.setContent(`<body style="margin:20px;display:flex;gap:20px">${images.join("")}</body>`);
  await sheet.screenshot({ path: "docs/screenshot.png", omitBackground: true });
});

test("the link preview", async ({ device, server }) => {
  const page = await device({ viewport: { width: 1200, height: 630 } });
  await visit(page, server.url);
  await page.addStyleTag({
    content: `
      main section { position: fixed; inset: 0; z-index: 9; display: grid; place-content: center; zoom: 1.3;
        border: 14px solid transparent; border-radius: 0; margin: 0 !important; padding-top: 20px }
      main section ol { display: none }`,
  });
  await page.locator("main section").evaluate((hero) => hero.classList.add("postcard"));
  await page.screenshot({ path: "public/preview.png" });
});

test("the installed app's icons", async ({ device }) => {
  for (const size of [192, 512]) {
    const page = await device({ viewport: { width: size, height: size } });
    // A launcher crops the icon's edges, so the picture keeps to the middle.
    const stamp = `<div style="width:58%;rotate:-6deg">${readFileSync("public/icon.svg", "utf8")}</div>`;
    await page.setContent(
      `<body style="margin:0;height:100vh;display:grid;place-items:center;background:#fffaf0">${stamp}`,
    );
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
});
