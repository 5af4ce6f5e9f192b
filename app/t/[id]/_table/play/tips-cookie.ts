/** Set once a game's tips are dismissed. The server reads it, so that the page arrives laid out for good. */
export function tipsCookie(game: string): string {
  return `tips-${game}`;
}
