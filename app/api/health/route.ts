import { respond } from "@/app/_server/http";
import { getSite } from "@/app/_server/site";
import { ping } from "@/lib/store/redis";

export function GET(): Promise<Response> {
  return respond(async () => {
    await ping(getSite().store);
    return { ok: true };
  });
}
