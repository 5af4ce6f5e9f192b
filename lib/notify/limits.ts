/** What an address gets, from all tables together, where its owner has not confirmed it. */
export const UNCONFIRMED_MAILS_PER_DAY = 5;
