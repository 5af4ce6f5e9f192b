/** A link to the home page with a game and its options filled in. It holds them itself, and names no table. */
export function setupLink(origin: string, game: string, options: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(options));
  const encoded = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  // The game comes last, because chat apps cut a trailing "-" or "_" off a link.
  return `${origin}/?options=${encoded}&game=${game}`;
}
