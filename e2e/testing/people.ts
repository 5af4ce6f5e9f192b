import { readFileSync } from "node:fs";
import { expect, mailTo, untilAlive, visit } from "./fixtures";
import { button } from "./shedding";

export const mailing = (smtp) => ({
  SMTP_URL: smtp.url,
  MAIL_FROM: "post@example.com",
  MAIL_GRACE_SECONDS: "0",
});
export const games = (page) => page.getByRole("list", { name: "Games" }).getByRole("link");

export async function askForSignIn(page, server, smtp, address) {
  const before = smtp.to(address).length;
  await page.goto(`${server.url}/account`);
  await page.getByLabel("Your email").fill(address);
  await button(page, "Mail me a link").click();
  return (await mailTo(smtp, address, before)).text.match(/http\S+sign-in\/\w+/)[0];
}

export async function signIn(page, server, smtp, address) {
  const link = await askForSignIn(page, server, smtp, address);
  await visit(page, link);
  await button(page, "Sign in").click();
  await page.waitForURL(/games$/);
  await untilAlive(page);
  return link;
}

/** Ties a seat to this browser's guest cookie. That takes a POST, and showing the private link is a harmless one. */
export async function hold(page, link) {
  await visit(page, link);
  await button(page, "Menu").click();
  await button(page, "Show my private link").click();
  await expect(page.getByRole("textbox", { name: "Your private link" })).toBeVisible();
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name }).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}
