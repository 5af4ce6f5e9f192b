import { browserCaller } from "@/app/_server/browser";
import { respond } from "@/app/_server/http";
import { checkedSession } from "@/app/_server/session";
import { getSite } from "@/app/_server/site";
import { exportData } from "@/lib/commands/people/account";

export function GET(): Promise<Response> {
  return respond(async () =>
    exportData(getSite(), { ...(await browserCaller()), account: (await checkedSession())?.account }),
  );
}
