import type { ReactNode } from "react";
import { CardRow } from "@/app/_cards/card-row";
import { MAX_RULES, type Rulebook } from "@/engine/house-rules/rule";
import type { Cast } from "@/engine/words";
import { RuleList } from "./rule-list";
import { RulesLink } from "./rules-link";

export function FollowingExample(): ReactNode {
  return (
    <figure className="note flex flex-wrap items-center gap-2">
      <CardRow cards={["7H"]} />
      <figcaption>can be followed by</figcaption>
      <CardRow cards={["KH", "7S"]} />
    </figure>
  );
}

/** For a rules page. `children` says how a rule is earned. */
export function HouseRulesSection({
  game,
  book,
  cast,
  children,
}: {
  game: string;
  book: Rulebook;
  cast: Cast;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <h2>House rules</h2>
      {children}
      <RuleList book={book} cast={cast} />
      <RulesLink game={game} book={book} />
      <p>
        Aces are high. Where two rules disagree about a card, the later one counts. When several cards of a
        rank are played together, the first must be playable and the last lands on top. Only the new top card
        sets rules off, and the card that is turned up at the deal sets off none.
      </p>
      <p>
        † Whoever has earned a rule may repeal one instead, or decline. A table can have {MAX_RULES}. It
        refuses a change that alters nothing, that leaves a card which nothing can follow, or that lets
        anything follow everything.
      </p>
    </>
  );
}
