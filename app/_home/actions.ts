"use server";

import { findGame } from "@/engine/games";
import { createTable } from "@/lib/commands/tables/create";
import { paths } from "@/lib/model/paths";
import { Refusal } from "@/lib/model/refusal";
import { gameForms } from "../_games/forms";
import { runPlayerAction } from "../_server/actions";
import { readFields, requireCookies, submitPlainly } from "../_server/plain-form";
import type { Answer } from "../_ui/actions/answer";
import type { Fields, RefusedForm } from "../_ui/forms/form";
import { lastChoice, rememberChoice } from "./last-choice";

function withFriends({ game = "", name, email, invite = "", starter, clock, ...fields }: Fields): object {
  const [table, seat] = [fields["once.table"], Number(fields["once.seat"])];
  return {
    game,
    name,
    email,
    invite: [invite],
    starter: starter === "0" ? 0 : null,
    doesJoinerStart: starter === "1",
    clock: Number(clock) || null,
    friend: table ? { table, seat } : null,
    ...gameForms(game).readSetup(fields),
  };
}

async function withComputer({ game = "", name, level }: Fields): Promise<object> {
  const { options } = gameForms(game).readSetup(await lastChoice());
  return { game, name, options, starter: 0, computers: [level] };
}

/** For both forms of the home page. Only that for the computer has a level. Returns the new table's id. */
export async function createAction(sent: Fields, idempotencyKey: string): Promise<Answer<string>> {
  return runPlayerAction(null, async (site, caller) => {
    await requireCookies();
    const fields = readFields(sent);
    if (!findGame(fields.game ?? "")) throw new Refusal("bad-page-request");
    const order = fields.level ? await withComputer(fields) : withFriends(fields);
    const { id } = await createTable(site, { ...caller, idempotencyKey }, order);
    await rememberChoice(site, fields.level ? { level: fields.level } : fields);
    return id;
  });
}

export async function createPlainly(_: RefusedForm | null, form: FormData): Promise<RefusedForm> {
  return submitPlainly(form, createAction, paths.table);
}
