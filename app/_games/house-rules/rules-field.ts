/** The home form's house rules, as JSON. It also holds those that the chosen game cannot have. */
export const RULES_FIELD = "once.rules";
