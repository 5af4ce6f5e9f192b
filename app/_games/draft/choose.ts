import { DRAFT_KINDS } from "@/engine/house-rules/rule";
import { chooseAmong } from "../house-rules/choose";
import { startWorker } from "./start-worker";

export const Choose = chooseAmong(DRAFT_KINDS, startWorker);
