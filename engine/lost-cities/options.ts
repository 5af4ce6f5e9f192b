import { z } from "zod";
import { HAND_SIZES, PRESET_NAMES, presets, type Options } from "./presets";

export const optionsSchema: z.ZodType<Options> = z
  .object({
    preset: z.enum(PRESET_NAMES, `choose one of ${PRESET_NAMES.join(", ")}.`).default("draw-first"),
    handSize: z.literal(HAND_SIZES, "a hand holds 5 to 8 cards.").optional(),
  })
  .transform(({ preset, handSize }) => ({ preset, handSize: handSize ?? presets[preset].handSize }));
