import type { Referee } from "../referee";
import { play } from "./moves";
import { deal, type Options, type State } from "./state";
import { view, type View } from "./view";

export const referee: Referee<Options, State, View> = { deal, play, view, outcome: ({ outcome }) => outcome };
