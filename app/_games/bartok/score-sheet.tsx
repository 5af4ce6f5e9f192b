import type { ReactNode } from "react";
import { CardRow } from "@/app/_cards/card-row";
import type { View } from "@/engine/bartok/view";
import { describeEvent, describeWhyOver, isMistake } from "@/engine/bartok/words";
import { at } from "@/engine/lists";
import { count, who } from "@/engine/words";
import type { ViewProps } from "../game-ui";

export function ScoreSheet({ view, cast }: ViewProps<View>): ReactNode {
  const mistakesOf = (seat: number): number =>
    view.events.filter((event) => event.seat === seat && isMistake(event)).length;
  return (
    <>
      <p>
        {describeEvent(at(view.events, -1), cast)} <b>{describeWhyOver(view, cast)}</b>
      </p>
      <table className="w-full table-fixed text-left text-sm">
        <caption className="caption pb-1 text-left">The cards that were left</caption>
        <tbody>
          {view.allHands?.map((hand, seat) => (
            <tr key={seat} className="border-t border-rule">
              <th scope="row" className="w-1/3 py-2 pr-1">
                <bdi className="line-clamp-2">{who(cast, seat)}</bdi>
                {!view.options.plain && (
                  <span className="text-xs font-normal text-faded">{count(mistakesOf(seat), "mistake")}</span>
                )}
              </th>
              <td className="py-2">
                {hand.length > 0 ? <CardRow cards={hand} size="w-8 sm:w-11" /> : "None"}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
