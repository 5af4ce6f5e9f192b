import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { fingerprint } from "../../model/secrets";
import { DAY, MINUTE } from "../../model/time";
import { secretOf, startWorld } from "../../testing/world";
import { privateLink, setAddress } from "../tables/seat";
import { deleteAccount } from "./delete-account";
import { chooseMailMode, lookAtSettings } from "./settings";
import { enterAccount } from "./sign-in";
import { lookAtUnsubscribe, setUnsubscribed } from "./unsubscribe";

// Random weeks in the life of one player with three tables and two browsers, beside a stranger who types her address.
// For a longer search, set FUZZ_SEED and FUZZ_TIMES.

const TABLES = [0, 1, 2];
const step = (is, more = {}, weight = 1) => ({
  arbitrary: fc.record({ is: fc.constant(is), ...more }),
  weight,
});
const [table, browser] = [fc.constantFrom(...TABLES), fc.constantFrom("phone", "laptop")];
const mode = fc.constantFrom("each", "digest", "none");
const weeks = fc.array(
  fc.oneof(
    step("move", { table }, 4),
    step("choose", { browser, mode }, 3),
    step("unsubscribe", { table }),
    step("undo", { table }, 2),
    step("unsubscribe from the digest"),
    step("stranger chooses", { mode }),
    step("sign in", { browser }),
    step("sign out", { browser }),
    step("change the address", { mode }),
    step("bounce", { table }),
    step("let a day pass", {}, 2),
  ),
  { minLength: 25, maxLength: 25 },
);

/** The reference: her latest choice holds at all her tables, less those that she has muted. */
function expectedAt(index, { mode, muted }) {
  return mode !== "none" && muted.has(index) ? "muted" : mode;
}

async function live(steps) {
  const world = await startWorld({ TABLES_PER_HOUR: "10000" });
  const { site, smtp } = world;
  const browsers = { phone: { guest: "phone" }, laptop: { guest: "laptop" } };
  const her = { address: "bea0@example.com", mode: "each", muted: new Set() };
  const tables = [];
  while (tables.length < TABLES.length)
    tables.push(await world.table({}, { name: "Beatrix", email: her.address, by: browsers.phone }));
  /** For each table that waits for her: how often that turn has been told. */
  const told = new Map();
  let mailsRead = 0;

  const mailboxAt = async (index) => (await tables[index].load()).players[1].mailbox;
  async function openEachFromMail(caller) {
    for (const index of TABLES)
      await privateLink(site, tables[index].id, { ...caller, link: (await mailboxAt(index)).link });
    await world.clock.pass(MINUTE);
  }
  async function choose(caller, mode) {
    await openEachFromMail(caller);
    await chooseMailMode(site, caller, { mode });
    her.mode = mode;
    expect((await lookAtSettings(site, caller)).mode).toBe(mode);
  }
  const setStopped = async (index, unsubscribed) =>
    setUnsubscribed(site, {}, { secret: (await mailboxAt(index)).unsubscribeLink, unsubscribed });
  async function move({ table: index }) {
    if (told.has(index)) await tables[index].turn(1);
    await tables[index].turn(0);
    told.set(index, 0);
  }
  async function signIn({ browser }) {
    await enterAccount(site, { guest: browser }, her.address);
    browsers[browser].account = fingerprint(her.address);
  }

  const acts = {
    move,
    choose: ({ browser, mode }) => choose(browsers[browser], mode),
    async unsubscribe({ table: index }) {
      await setStopped(index, true);
      her.muted.add(index);
    },
    async undo({ table: index }) {
      await setStopped(index, false);
      her.muted.delete(index);
      if (her.mode === "none") her.mode = "each";
    },
    async "unsubscribe from the digest"() {
      const digest = smtp.to(her.address).findLast(({ subject }) => subject.includes("digest"));
      if (!digest) return;
      await setUnsubscribed(site, {}, { secret: secretOf(digest.unsubscribeLink), unsubscribed: true });
      her.mode = "none";
    },
    async "stranger chooses"({ mode }) {
      await world.table({}, { name: "Mallory", email: her.address, by: { guest: "stranger" } });
      await chooseMailMode(site, { guest: "stranger" }, { mode });
    },
    "sign in": signIn,
    "sign out": ({ browser }) => delete browsers[browser].account,
    async "change the address"({ mode }) {
      await openEachFromMail(browsers.phone);
      her.address = her.address.replace(/\d+/, (number) => String(Number(number) + 1));
      for (const { id } of tables) await setAddress(site, id, browsers.phone, { email: her.address });
      for (const table of tables) table.tokens[1] = (await table.load()).players[1].link;
      delete browsers.laptop.account;
      her.muted.clear();
      // Her page has shown her each turn that waits.
      for (const [index, times] of told) told.set(index, Math.max(times, 1));
      await choose(browsers.phone, mode);
    },
    async bounce(step) {
      smtp.refuses = { RCPT: "550 5.1.1 No such user" };
      await move(step);
      await world.cronAfter(5 * MINUTE);
      if (expectedAt(step.table, her) === "each") {
        expect((await tables[step.table].look(1)).you.delivery.trouble).toBe("bounced");
        expect((await tables[step.table].look(0)).players[1].reach).toBe("no-mail");
      }
      smtp.refuses = {};
      await signIn({ browser: "phone" });
    },
    async "let a day pass"() {
      // The first cron may turn a reminder into a digest, which the second sends.
      await world.cronAfter(DAY);
      await world.cronAfter(DAY);
    },
  };

  async function check({ is }) {
    const mails = smtp.mails.slice(mailsRead);
    mailsRead = smtp.mails.length;
    for (const index of TABLES) {
      const expected = expectedAt(index, her);
      const about = mails.filter(({ text }) => text.includes(tables[index].id));
      const ways = about.map(({ subject, recipients }) => [
        subject.includes("digest") ? "digest" : "each",
        ...recipients,
      ]);
      expect(ways, "each mail is as she chose").toEqual(about.map(() => [expected, her.address]));

      const [hers, theirs] = [await tables[index].look(1), await tables[index].look(0)];
      const page = await lookAtUnsubscribe(site, (await mailboxAt(index)).unsubscribeLink);
      const isStopped = expected === "none" || expected === "muted";
      expect([hers.you.delivery.mail, page.isUnsubscribed], "her pages").toEqual([expected, isStopped]);
      if (!told.has(index)) continue;

      // A reminder may repeat a turn that has been told.
      const reminders = about.filter(
        ({ text }) => text.includes("A reminder") && text.includes("Still your turn"),
      );
      const times = told.get(index) + about.length - reminders.length;
      expect(times, "a turn is told once").toBeLessThanOrEqual(1);
      told.set(index, Math.max(times, Math.min(about.length, 1)));
      if (told.get(index) > 0) continue;
      expect(
        isStopped || (expected === "digest" && is !== "let a day pass"),
        "a turn is told when it can be",
      ).toBe(true);
      expect(theirs.players[1].reach, "her opponent's page").toBe(isStopped ? "no-mail" : "digest");
    }
  }

  await openEachFromMail(browsers.phone);
  for (const step of steps) {
    await acts[step.is](step);
    await world.cronAfter(5 * MINUTE);
    await check(step);
  }

  await signIn({ browser: "laptop" });
  await deleteAccount(site, browsers.laptop);
  await world.cronAfter(2 * DAY);
  const stored = Object.entries(await world.stored()).filter(([key]) => key.startsWith("table:"));
  expect([
    JSON.stringify(stored).match(new RegExp(`Beatrix|${her.address}`)),
    smtp.to(her.address).filter((mail) => smtp.mails.indexOf(mail) >= mailsRead),
  ]).toEqual([null, []]);
}

test(
  "her latest choice holds at all her tables, each turn is told once, and the pages say what happens",
  { timeout: 0 },
  async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const [seed, times] = [Number(process.env.FUZZ_SEED ?? 1), Number(process.env.FUZZ_TIMES ?? 1)];
    await fc.assert(fc.asyncProperty(weeks, live), { seed, numRuns: 3 * times, endOnFailure: true });
  },
);
