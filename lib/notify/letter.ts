import type { Game } from "../../engine/game";
import { at } from "../../engine/lists";
import type { Postcard } from "../../engine/postcard";
import { listed } from "../../engine/words";
import {
  castOf,
  describeEnding,
  describeRemark,
  describeRoundResult,
  describeStandings,
} from "../tables/results";
import type { TableView } from "../tables/view";

export interface Section extends Omit<Postcard, "news"> {
  title: string;
}

/** What a mail says, apart from how it looks. It is made from a view, so it can show nothing else. */
export interface Letter {
  subject: string;
  headline: string;
  /** Public facts only: inboxes show the first of them as the preview. */
  news: string[];
  /** What others have said lately. It is kept out of the preview. */
  talk: string[];
  button: string;
  sections: Section[];
  smallPrint: string[];
}

const PRIVATE_LINK = "The link opens your seat on any device, so do not forward this mail.";

export function invitationLetter(table: TableView): Letter {
  const host = at(table.players, 0).name;
  return {
    subject: `${host} invites you to play ${table.title}`,
    headline: `${host} has saved you a seat`,
    news: [
      `Play ${table.title} by post: you take a turn whenever it suits you, and a mail tells you when the next is due.`,
      `${table.summary} You need no account.`,
    ],
    talk: [],
    button: "See the table",
    sections: [],
    smallPrint: [
      `${host} typed your address. If you do nothing, this table will not write again.`,
      "Once you sit down, the link opens your seat, so do not forward this mail.",
    ],
  };
}

function occasionOf(table: TableView): { headline: string; button: string } {
  if (table.ending?.by === "cancellation")
    return { headline: "The table is cancelled", button: "See the table" };
  if (table.ending) return { headline: "The match is over", button: "See the result" };
  if (table.legalMoves.length > 0) return { headline: "Your turn", button: "Take your turn" };
  if (table.you?.talk.calls.some(({ accused }) => accused === table.seat)) {
    return { headline: "You have been called", button: "Answer the call" };
  }
  if (table.lastRound && table.announcement)
    return { headline: "The rules have changed", button: "See the table" };
  const headline = table.lastRound ? `Round ${table.lastRound.number} is over` : "The cards are dealt";
  return { headline, button: "See the table" };
}

function openingNews(table: TableView, others: string): string[] {
  if (table.round?.number !== 1) return [];
  return [table.isRematch ? `Your rematch with ${others} has begun.` : `You have sat down with ${others}.`];
}

export function turnLetter(game: Game, table: TableView): Letter {
  const { names } = castOf(table);
  const others = listed(names.filter((_, seat) => seat !== table.seat));
  const waitingFor = listed(table.toAct.map((seat) => at(names, seat)));
  const { lastRound, round } = table;
  const last = lastRound && game.postcard(lastRound.view, names);
  const current = round && game.postcard(round.view, names);
  const ending = describeEnding(table);
  const standings = describeStandings(table);

  const news = [
    ...(table.you?.hasMoved === false ? openingNews(table, others) : []),
    // Once someone has had to choose between rounds, how the last one ended is old news.
    ...(table.announcement ? [] : (last?.news ?? [])),
    ...(lastRound && (standings || !ending) ? [describeRoundResult(table, lastRound)] : []),
    ...(ending ? [ending] : []),
    ...(lastRound && table.announcement && !ending ? [table.announcement] : []),
    ...(table.choice ? [table.choice.words] : []),
    ...(lastRound && round ? [`Round ${round.number} is dealt.`] : []),
    ...(current?.news ?? []),
    ...(waitingFor && round && table.legalMoves.length === 0 ? [`Waiting for ${waitingFor}.`] : []),
  ];
  const { headline, button } = occasionOf(table);
  return {
    // Every turn has the same subject, because Gmail starts a new thread when it changes.
    subject: `${headline}: ${table.title}${others && ` with ${others}`}`,
    headline,
    news,
    talk: table.you?.talk.recent.map((remark) => describeRemark(table, remark)) ?? [],
    button,
    sections: [
      ...(last && lastRound.result ? [{ ...last, title: `How round ${lastRound.number} ended` }] : []),
      ...(current ? [{ ...current, title: "The table" }] : []),
    ],
    smallPrint: [
      ...(standings ? [`Match ${table.wonOn}: ${standings}. ${table.stakes ?? ""}`.trim()] : []),
      PRIVATE_LINK,
      ...(round ? [`This round's seal: ${table.seal}`] : []),
    ],
  };
}
