import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { GameReplay } from "@/app/_games/game-replay";
import { refusalPage } from "@/app/_server/page";
import { Refusal } from "@/lib/model/refusal";
import { loadStudy, type RoundParams } from "../study";

export const metadata: Metadata = { title: "Replay" };

const querySchema = z.object({
  move: z.coerce.number().int().min(0).catch(0),
  review: z.unknown().optional(),
});

export default async function ReplayPage({
  params,
  searchParams,
}: {
  params: RoundParams;
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const study = await loadStudy(params);
  if (study instanceof Refusal) return refusalPage(study);
  const { move, review } = querySchema.parse(await searchParams);
  return (
    <GameReplay
      wantsReview={review !== undefined}
      study={study}
      start={Math.min(move, study.record.moves.length)}
    />
  );
}
