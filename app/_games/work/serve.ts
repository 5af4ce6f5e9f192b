import type { Analyst } from "@/engine/computer";
import type { Trial } from "@/engine/house-rules/lab";
import type { HouseRule, Rulebook } from "@/engine/house-rules/rule";
import { seededRandom, type Random } from "@/engine/random";
import type { Referee } from "@/engine/referee";
import { review } from "@/engine/review";
import type { Job, Jobs, Report } from "./jobs";

interface Skills<Options, State, View> {
  referee: Referee<Options, State, View>;
  analyst: Analyst<State, View>;
  /** For a game with house rules. */
  lab?: {
    LAB_ROUNDS: number;
    simulate(book: Rulebook, players: number, rounds: number, random: Random): Trial;
  };
}

function report(message: Report<unknown>): void {
  postMessage(message);
}

/** Makes this worker answer the page's jobs. */
export function serve<Options, State, View>({ referee, analyst, lab }: Skills<Options, State, View>): void {
  function reviewRound({ record, deck, seat }: Jobs["review"]["asked"]): Jobs["review"]["result"] {
    const deal = referee.deal({ ...record, options: record.options as Options, deck });
    return review(referee, analyst, { ...record, deal, seat }, (done) => report({ done }));
  }

  function tryRule({ rules, rule, players }: Jobs["trial"]["asked"]): Jobs["trial"]["result"] {
    if (!lab) throw new Error("This game has no house rules");
    // The same deals before and after, so that what differs is the rule's doing.
    const trial = (rules: HouseRule[]): Trial =>
      lab.simulate({ rules }, players, lab.LAB_ROUNDS, seededRandom("lab"));
    return { before: trial([...rules]), after: trial([...rules, rule]) };
  }

  addEventListener("message", ({ data: job }: MessageEvent<Job>) =>
    report({ done: 1, result: job.name === "review" ? reviewRound(job.asked) : tryRule(job.asked) }),
  );
}
