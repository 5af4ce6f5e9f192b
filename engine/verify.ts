import { z } from "zod";
import { isCard, type Card } from "./cards";
import type { Game, Move, Seat } from "./game";
import { RECORD_FORMAT, replay } from "./record";
import { checkSetup, firstIssue } from "./setup";
import { sealOf } from "./shuffle";

interface Fault {
  ok: false;
  at: number | null;
  error: string;
}

export type Verdict =
  { ok: true; over: boolean; winner: Seat | null; toAct: Seat[]; hands: Card[][]; scores?: number[] } | Fault;

export const cardSchema = z.custom<Card>((text) => typeof text === "string" && isCard(text), "Not a card.");

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT, `This release reads only format ${RECORD_FORMAT}.`),
  game: z.string(),
  revision: z.int().min(1).default(1),
  options: z.unknown().optional(),
  players: z.int(),
  starter: z.int(),
  seed: z.string().min(1).optional(),
  seal: z.string().optional(),
  deck: z.array(cardSchema).optional(),
  moves: z.array(z.unknown()),
});

function fault(error: string, at: number | null = null): Fault {
  return { ok: false, at, error };
}

function areSameCards(some: readonly Card[], others: readonly Card[]): boolean {
  return some.toSorted().join() === others.toSorted().join();
}

/** The moves up to the first that is not a seat and a text. */
function wellFormedMoves(entries: readonly unknown[], players: number): [Seat, Move][] {
  const entrySchema = z.tuple([z.int().nonnegative().lt(players), z.string()]);
  const moves: [Seat, Move][] = [];
  for (const entry of entries) {
    const parsed = entrySchema.safeParse(entry);
    if (!parsed.success) break;
    moves.push(parsed.data);
  }
  return moves;
}

/** Checks an untrusted record, and replays it to its last move. */
export function positionOf(input: unknown): { ok: true; game: Game; state: unknown } | Fault {
  const parsed = recordSchema.safeParse(input);
  if (!parsed.success) return fault(firstIssue(parsed.error));
  const record = parsed.data;

  const setup = checkSetup(record);
  if (!setup.ok) return fault(setup.error);
  const { game, options } = setup.value;

  if (record.revision > game.revision) {
    return fault(`This round was played by newer rules of ${game.title} than this release has.`);
  }
  if (!record.seed && !record.deck) return fault("A record needs a seed or a deck.");
  if (record.deck && !areSameCards(record.deck, game.orderedDeck(options))) {
    return fault("The deck must hold each of the game's cards once.");
  }
  if (record.seal !== undefined && (!record.seed || record.seal.toLowerCase() !== sealOf(record.seed))) {
    return fault("The seal is not the SHA-256 of the seed.");
  }

  const moves = wellFormedMoves(record.moves, record.players);
  const replayed = replay(game, { ...record, options }, moves);
  if (!replayed.ok) return replayed;
  if (moves.length < record.moves.length) {
    return fault('A move is a seat at the table and a text, such as [0, "draw deck"].', moves.length);
  }
  return { ok: true, game, state: replayed.state };
}

export function verify(input: unknown): Verdict {
  const position = positionOf(input);
  if (!position.ok) return position;
  const { game, state } = position;
  const outcome = game.outcome(state);
  return {
    ok: true,
    over: outcome !== null,
    winner: outcome?.winner ?? null,
    toAct: game.toAct(state),
    hands: game.hands(state),
    ...(game.scores && { scores: game.scores(state) }),
  };
}
