import type { Context } from "../../lib/model/context";
import { newSecret, newSeed } from "../../lib/random";

/** For a benchmark that prepares tables with the model itself. Nothing is mailed from it, and no lot is drawn. */
export const CONTEXT: Context = {
  now: 0,
  appUrl: "",
  mailIsOn: false,
  isCronFrequent: false,
  mailGrace: 0,
  newSecret,
  newSeed,
  randomBelow: () => 0,
};
