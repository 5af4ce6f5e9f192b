import type { ReactNode } from "react";
import { HAND_SIZE, MAX_TURNS, type Options } from "@/engine/bartok/state";
import type { RulesProps } from "../game-ui";
import { FollowingExample, HouseRulesSection } from "../house-rules/rules-section";
import { Strategy } from "../strategy";

function Mistakes(): ReactNode {
  return (
    <>
      <h2>A mistake costs a card</h2>
      <p>
        The page gives no hint of what you may play. After a mistake, everyone is told which rule was broken.
      </p>
      <ul>
        <li>
          Play a card that you may not: everyone sees it, you keep it, you take a card, and your turn is over.
        </li>
        <li>Draw when you could have played: you take that card and one more.</li>
        <li>
          Leave out a phrase that a rule asks for: your play stands, and you take a card, even if it was your
          last.
        </li>
        <li>Ask a question: any chat message with a question mark during a round costs its sender a card.</li>
        <li>
          Break an honor rule: anyone may call you for it from the chat, and you take a card or dispute it.
        </li>
      </ul>
    </>
  );
}

export function Rules({ options, cast }: RulesProps<Options>): ReactNode {
  return (
    <>
      <p>
        Be the first with no cards. Everyone is dealt {HAND_SIZE} from an ordinary deck, one card is turned up
        to start the pile, and the rest are the stock.
      </p>
      <h2>Your turn</h2>
      <p>Play a card of the top card’s suit or rank. If you cannot, draw one card, and your turn is over.</p>
      <FollowingExample />
      <ul>
        <li>When the stock runs out, the pile is shuffled into a new one, all but its top card.</li>
        <li>
          † After {MAX_TURNS} turns, whoever holds the fewest cards wins. If that is shared, the round is a
          tie.
        </li>
      </ul>
      {!options.plain && <Mistakes />}
      <h2>A match</h2>
      <p>
        The first turn moves on one seat each round. Play to a number of wins, or for as long as you like. †
        Three ties in a row end the match.
      </p>
      <Strategy
        opening="Read the house rules again before your first card, the newest above all. Then follow suit from your longest suit, and save the cards that can change it."
        middle="Whoever draws had nothing to play, so keep that suit on top when their turn comes. Hold back a card that makes the next player draw or miss a turn until they are nearly out."
        end="Leave yourself two last cards that share a suit or a rank, and check whether a phrase is due. When someone is down to one card, change to the suit that they last could not follow."
      />
      <h2>With an ordinary deck</h2>
      <p>
        Take out the jokers, deal {HAND_SIZE} each, and turn one up beside the stock. There is no referee, so
        whoever spots a mistake or hears a question hands its maker a card. Keep the house rules on a sheet of
        paper.
      </p>
      <HouseRulesSection game="bartok" book={options} cast={cast}>
        <p>
          {options.plain
            ? "A plain table keeps the rules that it started with."
            : "The winner of each round adds a rule."}
        </p>
      </HouseRulesSection>
    </>
  );
}
