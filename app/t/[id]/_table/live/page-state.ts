import type { Failure } from "@/app/_ui/actions/answer";
import type { Ruling } from "@/engine/ruling";
import type { Submission } from "@/lib/model/play/submission";
import type { TableView } from "@/lib/model/views/table-view";
import { toShow, type Source } from "./to-show";

/** "unsure" lasts from waking, or from a failure, until the server is next heard. */
export type Hearing = "listening" | "unsure" | "asleep";

/** All that a table's page knows. */
export interface PageState {
  /** The latest from the server. The page never changes it by itself. */
  table: TableView;
  hearing: Hearing;
  /** What the player has chosen for this turn, in the board's own form. Undefined if nothing. */
  plan: unknown;
  /** The confirmed moves, until we know whether they were made. The plan cannot change meanwhile. */
  request: Submission | null;
  /** The request repeats one whose answer was lost. */
  isRetry?: boolean;
  /** With a request, this means that its answer was lost. A refusal outlasts its turn, so that it gets read. */
  problem: { words: string; isRefusal?: boolean } | null;
  /** The number of the last round whose score sheet the player is done with. */
  roundsRead: number;
}

export type PageEvent =
  | { is: "heard"; table: TableView; source: Source }
  | { is: "tapped"; ruling: Ruling<unknown> }
  | { is: "sent"; request: Submission }
  | { is: "failed"; request: Submission; failure: Failure }
  | { is: "woke" | "slept" | "unheard" | "dismissed" | "read" };

const UNSURE = { words: "No answer from the site. Your move may have arrived." };
const NOT_ARRIVED = { words: "Your move has not arrived. Confirm it again?" };

function heard(state: PageState, offered: TableView, source: Source): PageState {
  const { table: shown, request, problem } = state;
  const table = toShow(shown, offered, source);
  // A page may come from the browser's cache, so it says nothing about the server as it is now.
  const isNews = source !== "page" && table !== shown;
  const next = {
    ...state,
    table,
    hearing: isNews && state.hearing === "unsure" ? "listening" : state.hearing,
  };

  const [wasMyTurn, isMyTurn] = [shown.legalMoves.length > 0, table.legalMoves.length > 0];
  if (table.turn !== shown.turn || table.seat !== shown.seat || wasMyTurn !== isMyTurn) {
    const isKept = problem?.isRefusal && (wasMyTurn || !isMyTurn);
    return { ...next, plan: undefined, request: null, problem: isKept ? problem : null };
  }
  return isNews && request && problem ? { ...next, request: null, problem: NOT_ARRIVED } : next;
}

function failed(state: PageState, request: Submission, { code, message }: Failure): PageState {
  const isRefusal = code === "illegal" || code === "stale";
  if (request !== state.request) {
    // The table has moved on before this answer came. Only a refusal is still news.
    return isRefusal && !state.request ? { ...state, problem: { words: message, isRefusal } } : state;
  }
  // The server may fail after it has stored the move.
  const isUnknown = code === "unanswered" || code === "unavailable" || code === "fault";
  if (isUnknown || (state.isRetry && !isRefusal)) return { ...state, problem: UNSURE };
  return {
    ...state,
    request: null,
    plan: isRefusal ? undefined : state.plan,
    problem: { words: message, isRefusal },
  };
}

export function nextState(state: PageState, event: PageEvent): PageState {
  switch (event.is) {
    case "heard":
      return heard(state, event.table, event.source);
    case "woke":
      return { ...state, hearing: "unsure" };
    case "slept":
      return { ...state, hearing: "asleep" };
    case "unheard":
      return state.hearing === "asleep" ? state : { ...state, hearing: "unsure" };
    case "tapped":
      if (state.request) return state;
      return event.ruling.ok
        ? { ...state, plan: event.ruling.value, problem: null }
        : { ...state, problem: { words: event.ruling.error } };
    case "sent":
      return event.request.turn === state.table.turn
        ? { ...state, request: event.request, isRetry: state.request !== null, problem: null }
        : state;
    case "failed":
      return failed(state, event.request, event.failure);
    case "dismissed":
      return state.request ? state : { ...state, problem: null };
    case "read":
      return { ...state, roundsRead: state.table.lastRound?.number ?? 0 };
  }
}

/** Back restores a page as it was first loaded, so it goes on from `left`, the state that it was left in. */
export function openingState(table: TableView, left?: PageState): PageState {
  if (!left)
    return { table, hearing: "listening", plan: undefined, request: null, problem: null, roundsRead: 0 };
  return heard({ ...left, hearing: "unsure", problem: left.request && UNSURE }, table, "page");
}
