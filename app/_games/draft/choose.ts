import { DRAFT_KINDS } from "@/engine/house-rules/rule";
import { chooseAmong } from "../house-rules/choose";

export const Choose = chooseAmong(DRAFT_KINDS);
