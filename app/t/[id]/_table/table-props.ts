import type { TableView } from "@/lib/tables/view";
import type { Place } from "../actions";

/** What each part of the table's page works with. */
export interface TableProps {
  table: TableView;
  /** For server actions. */
  place: Place;
  /** Shows the table that an action answered. */
  show(table: TableView): void;
}
