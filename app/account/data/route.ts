import { browserCaller } from "@/app/_server/browser";
import { respond } from "@/app/_server/http";
import { getSite } from "@/app/_server/site";
import { exportData } from "@/lib/commands/people/export-data";

export function GET(): Promise<Response> {
  return respond(async () => exportData(getSite(), await browserCaller()));
}
