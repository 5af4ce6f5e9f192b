// One chunk, so that the words that both use are fetched once.
export { Board } from "./board";
export { Moves } from "./moves";
