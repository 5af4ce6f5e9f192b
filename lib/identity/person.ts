import { z } from "zod";

const MAX_NAME_LENGTH = 40;
/** A letter may be built of many code points, but not of any number. */
const MAX_UNITS_PER_LETTER = 16;
const MAX_ADDRESS_LENGTH = 254;

const letters = new Intl.Segmenter();

/** One line of text, without the control characters that could reorder or break what stands beside it. */
export function oneLine(text: string): string {
  return text
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, "")
    .normalize()
    .trim();
}

function isShortEnough(name: string): boolean {
  return (
    name.length <= MAX_NAME_LENGTH * MAX_UNITS_PER_LETTER &&
    [...letters.segment(name)].length <= MAX_NAME_LENGTH
  );
}

export const nameSchema = z
  .string("give your name as text.")
  .transform(oneLine)
  .refine((name) => /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(name), "Please type your name.")
  .refine(isShortEnough, `A name can have ${MAX_NAME_LENGTH} characters at most.`)
  .describe(`1 to ${MAX_NAME_LENGTH} characters, in any script.`);

/** Phone keyboards add a space after a dot, and capitals of their own. */
function tidyAddress(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .split(/([@.])/)
    .map((part) => part.trim())
    .join("")
    .toLowerCase();
}

const mailAddress = z.email().max(MAX_ADDRESS_LENGTH);

/** A mail address, or null for none. */
export const addressSchema = z
  .string("give the address as text.")
  .nullish()
  .transform((text) => tidyAddress(text ?? "") || null)
  .refine(
    (address) => address === null || mailAddress.safeParse(address).success,
    "That does not look like a mail address. It should be like name@example.com.",
  )
  .describe("A mail address.");
