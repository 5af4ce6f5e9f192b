import { codeOf, DISCARD, DRAW, PLAY, TAKE, type Action } from "../../../engine/lost-cities/computer/action";
import { above, lowest } from "../../../engine/lost-cities/computer/holding";
import type { Position } from "../../../engine/lost-cities/computer/position";

export function legalActions(position: Position): Action[] {
  const actions = position.mustLay ? [] : [DRAW];
  for (let suit = 0; suit < position.suits; suit++) {
    if (position.mustLay) {
      for (let rest = position.hand(position.mover, suit); rest !== 0; rest = above(rest, lowest(rest))) {
        const card = codeOf(suit, lowest(rest));
        if (position.mayPlay(card)) actions.push(PLAY + card);
        if (position.mayDiscard(card)) actions.push(DISCARD + card);
      }
    } else if (position.mayTake(position.topOfPile(suit))) actions.push(TAKE + position.topOfPile(suit));
  }
  return actions;
}
