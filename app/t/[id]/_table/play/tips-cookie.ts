/** Set once a game's tips are dismissed. It is a cookie so that the server can leave them out, and nothing shifts. */
export function tipsCookie(game: string): string {
  return `tips-${game}`;
}
