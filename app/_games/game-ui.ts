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
  /** How often the table has said no. A board then drops its choice. After any other problem it keeps it. */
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
  /** How many moves have been made at first. */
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
  /** The options that all games share, to stand with the game's lesser ones. */
  children: ReactNode;
}

export interface Tip {
  /** It is shown until the player has sent this many moves. */
  until: number;
  words: string;
}

/** For someone who has never played the game. */
export interface Introduction {
  /** A few, for show. */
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
  /** What to bear in mind before speaking. */
  talkWarning?(options: Options): string | null;
  /** For a game with etiquette: the same function as its `Game` has. */
  describePenalty?: DescribePenalty;
}
