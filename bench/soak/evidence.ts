import { RECORD_FORMAT, type RoundRecord } from "../../engine/record";
import { sealOf } from "../../engine/shuffle";
import type { Store } from "../../lib/store/redis";
import { loadTable } from "../../lib/store/tables/tables";
import type { Evidence } from "./audit";
import type { Story } from "./players";

/** `finished` is what a player can download. The round in play has no record yet, so it is made from the store. */
export async function gather(store: Store, story: Story, finished: RoundRecord[]): Promise<Evidence> {
  const { table } = await loadTable(store, story.id);
  if (table.stage.is !== "round") return { ...story, table, records: finished };
  const { options, players, starter, seed, moves } = table.stage.round;
  const inPlay: RoundRecord = {
    format: RECORD_FORMAT,
    game: table.game,
    options,
    players,
    starter,
    seed,
    seal: sealOf(seed),
    moves: moves.map(([seat, move]) => [seat, move]),
  };
  return { ...story, table, records: [...finished, inPlay] };
}
