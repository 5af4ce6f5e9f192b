import { errorResponse } from "@/app/_server/http";
import { Refusal } from "@/lib/refusal";

/** A program that has a path wrong gets an error that it can read, and not a page. */
function noSuchPath(): Response {
  return errorResponse(new Refusal("not-found", "The API has no such path. See /api/v1/openapi.json."));
}

export {
  noSuchPath as DELETE,
  noSuchPath as GET,
  noSuchPath as PATCH,
  noSuchPath as POST,
  noSuchPath as PUT,
};
