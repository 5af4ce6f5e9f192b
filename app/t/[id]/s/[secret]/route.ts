import { asRefusal, errorResponse, PRIVATE } from "@/app/_http/errors";
import { browserCaller, setCookie, setSeatCookie } from "@/app/_server/browser";
import { admit } from "@/app/_server/client";
import { GUEST_COOKIE } from "@/app/_server/cookies";
import { getSite } from "@/app/_server/site";
import { checkLink } from "@/lib/commands/tables/look";
import { paths } from "@/lib/model/paths";
import type { Caller } from "@/lib/model/seats/caller";
import { isSecret } from "@/lib/model/secrets";

interface SeatRoute {
  params: Promise<{ id: string; secret: string }>;
}

function redirect(path: string): Response {
  // Relative, so that it stays on the host name that the cookie was set for.
  return new Response(null, { status: 303, headers: { ...PRIVATE, Location: path } });
}

/** A seat link. It changes nothing on the server, and leaves no secret in the address bar. */
export async function GET(_: Request, { params }: SeatRoute): Promise<Response> {
  const { id, secret } = await params;
  const table = paths.table(encodeURIComponent(id));
  if (!isSecret(secret)) return redirect(`${table}?link=damaged`);
  try {
    await admit();
    const site = getSite();
    const browser = await browserCaller().catch((): Caller => ({}));
    // If Redis is unreachable, assume that the link is good and set its cookie. A later reload then opens the seat.
    const worth = await checkLink(site, id, secret, browser).catch((error) =>
      asRefusal(error).code === "unavailable" ? "new" : "dead",
    );
    if (worth === "dead") return redirect(`${table}?link=old`);
    // The guest cookie opens this seat already, so only renew it. A seat cookie would be deleted by the next move, and
    // changing a cookie makes Next render the page again.
    if (worth === "held" && browser.guest && !browser.link)
      await setCookie(site, GUEST_COOKIE, browser.guest);
    else await setSeatCookie(site, id, secret);
  } catch (error) {
    const refusal = asRefusal(error);
    // Over a rate limit, the link stays in the address bar to be tried again. The table's page reports any other error.
    if (refusal.code === "too-many") return errorResponse(refusal);
  }
  return redirect(table);
}
