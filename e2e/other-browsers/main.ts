import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { cardName } from "../../engine/cards";
import { startServer } from "../testing/server";
import { BROWSERS, openBrowser } from "./webdriver";

// A short story of each game in WebKit and Firefox: sit down, move, hear the other's move, talk, and replay.

const button = (words) =>
  `//button[starts-with(normalize-space(), "${words}") or starts-with(@aria-label, "${words}")]`;
const card = (name) => `//*[@aria-label="Your hand" or @aria-label="Your pack"]${button(cardName(name))}`;

/** For each game: its options, and the taps that make the first listed move of a turn. */
const STORIES = {
  "lost-cities": {
    options: { preset: "published" },
    tapsFor: (_, played) => [card(played), "(//*[@data-lit])[last()]", button("Deck")],
  },
  draft: { options: {}, tapsFor: (_, picked) => [card(picked)] },
  bartok: {
    options: { plain: true },
    tapsFor: (verb, played) => [verb === "draw" ? button("Stock") : card(played)],
  },
};

async function tell(browser, server, game, { options, tapsFor }) {
  const { id, token } = (await server.api("/tables", { body: { game, options, name: "Ada", starter: 1 } }))
    .body;
  const table = server.tableAt(id, [token]);
  await browser.visit(table.url);
  await browser.type("//input[@name='name']", "Bea");
  await browser.tap(button("Sit down"));
  await browser.tap(button("Menu"));
  await browser.tap(button("Show my private link"));
  table.tokens[1] = (await browser.valueOf("//textarea")).split("/").at(-1);
  await browser.tap(button("Close"));

  for (let turn = 1; turn <= 2; turn++) {
    await browser.see(game === "draft" ? `Pick ${turn} of 5` : "Your turn");
    // Cards in flight cannot be tapped.
    await setTimeout(1500);
    for (const xpath of tapsFor(...(await table.look(1)).legalMoves[0].split(" "))) await browser.tap(xpath);
    await browser.tap(button("Confirm"));
    await browser.see("Their turn");
    assert.equal((await table.look(1)).you.movesSent, turn);
    while ((await table.look()).toAct.join() === "0") await table.step();
  }

  await browser.tap(button("Chat"));
  await browser.type("//input[@name='text']", "Well played");
  await browser.tap(button("Send"));
  await browser.see("You: Well played");
  await browser.tap(button("Close"));
  await server.api(`/tables/${id}/resign`, { token, body: {} });
  await browser.see("Ada resigned. You win.");
  await browser.visit(`${table.url}/rounds/1/replay?review`);
  await browser.see(game === "bartok" ? "Move 0 of" : "Your play, reviewed");
}

const server = await startServer();
try {
  for (const [name, driver] of Object.entries(BROWSERS)) {
    const browser = await openBrowser(driver);
    try {
      for (const [game, story] of Object.entries(STORIES)) {
        await tell(browser, server, game, story);
        console.log(`${name} ${browser.version}: ${game} passed`);
      }
    } finally {
      await browser.close();
    }
  }
} finally {
  await server.stop();
}
