import type { ReactNode } from "react";
import { CardRow } from "@/app/_cards/card-row";
import { PICKS, type Options } from "@/engine/draft/state";
import type { RulesProps } from "../game-ui";
import { FollowingExample, HouseRulesSection } from "../house-rules/rules-section";
import { Strategy } from "../strategy";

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
      <figure className="cloth space-y-2 p-3 text-sm">
        <CardRow cards={["4C", "9D", "KD", "7H", "QS"]} ringed={["7H"]} />
        <figcaption>You keep the 7 of hearts, and pass the rest. When the pack comes back,</figcaption>
        <CardRow cards={["4C", "9D", "QS"]} />
        <p>the king of diamonds is gone, so you know who holds it.</p>
      </figure>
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
      <Strategy
        opening="Look at the pile’s card first. If you start, take a card that follows it, or you are out before you play. If you do not, take such cards away from the starter. With two players, your first pick is the one that stays secret."
        middle="Cover the suits that the others are collecting, and take the last card of any suit that they will need. Two cards of one rank are a bridge from one suit to another."
        end="Before each play, go through the cards that the next player holds, and lead to a suit that they lack. If you cannot put them out, keep an answer for each card that they could play back."
      />
      <h2>With an ordinary deck</h2>
      <p>
        Take out the jokers, deal each player {options.packSize} cards face down, and turn the next one up.
        Agree who starts. Keep your picks in a pile of their own, apart from the pack in your hand, and pass
        all together. Put away what is left after the fifth pick, and write down any house rules.
      </p>
      <HouseRulesSection game="draft" book={options} cast={cast}>
        <p>Win two rounds in a row, and you may add a rule. Your streak then starts again.</p>
      </HouseRulesSection>
    </>
  );
}
