import type { ComponentType, ReactNode } from "react";
import type { Move } from "@/engine/game";
import type { Goal } from "@/engine/match";
import type { Cast } from "@/engine/words";
import type { TableView } from "@/lib/tables/view";
import type { Fields } from "../_ui/form";

/** How a board sends the moves that its player has confirmed. */
export interface Sender {
  send(moves: Move[]): void;
  isSending: boolean;
  /** Why the last moves were not made. The board keeps its choice, so they can be sent again. */
  problem: string | null;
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
}

export interface SetupProps {
  /** The form's fields as they were last sent. */
  last: Fields;
  /** The options that all games share, to stand with the game's lesser ones. */
  children: ReactNode;
}

/** A game's part of the pages. Its components load on demand, so no table carries another game's script. */
export interface GameUi<Options, View> {
  title: string;
  Setup: ComponentType<SetupProps>;
  readSetup(fields: Fields): { options: Partial<Options>; match: Goal; players?: number };
  Board: ComponentType<BoardProps<View>>;
  Moves: ComponentType<ViewProps<View>>;
  /** How a finished round's result came about. */
  ScoreSheet: ComponentType<ViewProps<View>>;
  Rules: ComponentType<{ options: Options }>;
}
