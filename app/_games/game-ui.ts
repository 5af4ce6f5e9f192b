import type { ComponentType, ReactNode } from "react";
import type { Card } from "@/engine/cards";
import type { DescribePenalty, Move } from "@/engine/game";
import type { Goal } from "@/engine/match";
import type { Cast } from "@/engine/words";
import type { RoundStudy } from "@/lib/commands/tables/rounds";
import type { TableView } from "@/lib/model/views/table-view";
import type { Fields } from "../_ui/forms/form";

/** How a board sends the moves that its player has confirmed. */
export interface Sender {
  send(moves: Move[]): void;
  isSending: boolean;
  /** Why the last moves were not made. */
  problem: string | null;
  /**
   * How many times the server has refused the moves. A board clears its choice when this goes up, and keeps it after
   * any other problem, such as a lost connection.
   */
  refusals: number;
  clearProblem(): void;
}

export interface ViewProps<View> {
  view: View;
  cast: Cast;
}

export interface BoardProps<View> extends ViewProps<View> {
  table: TableView;
  sender: Sender;
  /** What to show in place of the prompt while this seat has nothing to do. */
  waiting: ReactNode;
  /** In a review, a better move, to show as if it were chosen. */
  advice?: Move;
}

export interface ReplayProps {
  study: RoundStudy;
  /** The replay opens after this many moves. */
  start: number;
  /** Whether the review begins at once. */
  wantsReview: boolean;
}

export interface RulesProps<Options> {
  options: Options;
  cast: Cast;
}

export interface ChooseProps<Options> {
  table: TableView;
  options: Options;
  cast: Cast;
  sender: Sender;
}

export interface SetupProps<Options> {
  /** The form's fields as they were last sent. */
  last: Fields;
  /** The options in the link that this visitor came by. */
  shared: Options | null;
  /** The fields that all games share, to be shown under "More options" with the game's own. */
  children: ReactNode;
}

export interface Tip {
  /** It is shown until the player has sent this many moves. */
  until: number;
  words: string;
}

/** For someone who has never played the game. */
export interface Introduction {
  /** A few of the game's cards, as decoration. */
  cards: Card[];
  aim: string;
  tips: Tip[];
}

/** A game's part of the pages. Its components load on demand, so no table carries another game's script. */
export interface GameUi<Options, View> {
  title: string;
  pitch: string;
  Setup: ComponentType<SetupProps<Options>>;
  /** Fields named `once.*` are not remembered for the next table. */
  readSetup(fields: Fields): { options: Partial<Options>; match: Goal; players?: number };
  Board: ComponentType<BoardProps<View>>;
  Moves: ComponentType<ViewProps<View>>;
  /** How a finished round's result came about. */
  ScoreSheet: ComponentType<ViewProps<View>>;
  Rules: ComponentType<RulesProps<Options>>;
  /** A finished round, move by move. */
  Replay: ComponentType<ReplayProps>;
  /** What a player could have kept track of, for one who comes back after days. */
  Aids?: ComponentType<ViewProps<View>>;
  /** For a game with choices between rounds. It is shown to the seat that has one to make. */
  Choose?: ComponentType<ChooseProps<Options>>;
  /** A warning to show beside the chat's input. */
  talkWarning?(options: Options): string | null;
  /** For a game with etiquette: the same function as its `Game` has. */
  describePenalty?: DescribePenalty;
}
