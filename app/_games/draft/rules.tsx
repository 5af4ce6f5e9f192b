import type { ReactNode } from "react";
import { PICKS, type Options } from "@/engine/draft/state";
import type { RulesProps } from "../game-ui";
import { FollowingExample, HouseRulesSection } from "../house-rules/rules-section";

export function Rules({ options, cast }: RulesProps<Options>): ReactNode {
  return (
    <>
      <p>
        Choose a hand of {PICKS} from packs that pass round the table, then play it out. Nobody draws and
        nobody passes, so the round is mostly won while you pick. It is best with two. Three or four is its
        inventor’s untried suggestion.
      </p>
      <h2>Picking</h2>
      <ol>
        <li>
          Everyone gets a pack of {options.packSize} from an ordinary deck. One more card is turned up to
          start the pile, and you are told who will play first.
        </li>
        <li>Everyone keeps one card, in secret. When all have, each pack passes to the right.</li>
        <li>
          Do that {PICKS} times.{" "}
          {options.packSize === PICKS
            ? "The last card of a pack is picked for you."
            : "The packs then pass once more, and you see what is left before it is put away."}
        </li>
      </ol>
      <p>
        With two players, each pack comes back to you, so you can work out every card that the other took
        except their first.{" "}
        {options.fromMemory
          ? "This table plays from memory: neither the page nor the mail keeps any note for you."
          : "The page works that out for you, and lets you look back at the packs that you have seen."}
      </p>
      <h2>Playing</h2>
      <p>In turn, play a card of the top card’s suit or rank.</p>
      <FollowingExample />
      <ul>
        <li>
          If it is your turn and you cannot play, you are out. † With three or four, the others play on.
        </li>
        <li>You win by playing your last card, or by being the last one in.</li>
      </ul>
      <h2>A match</h2>
      <p>
        After each round, the player on the winner’s right (with two, the loser) chooses who starts the next.
        Play to a number of wins, or for as long as you like.
      </p>
      <HouseRulesSection game="draft" book={options} cast={cast}>
        <p>Win two rounds in a row, and you may add a rule. Your streak then starts again.</p>
      </HouseRulesSection>
    </>
  );
}
