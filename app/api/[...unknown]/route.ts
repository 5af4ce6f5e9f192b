import { errorResponse } from "@/app/_http/errors";
import { Refusal } from "@/lib/model/refusal";

/** A program that has a path wrong gets an error that it can read, and not a page. */
function noSuchPath(): Response {
  return errorResponse(new Refusal("no-such-path"));
}

export {
  noSuchPath as DELETE,
  noSuchPath as GET,
  noSuchPath as PATCH,
  noSuchPath as POST,
  noSuchPath as PUT,
};
