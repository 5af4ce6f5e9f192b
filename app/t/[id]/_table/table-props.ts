import type { Known } from "@/app/_ui/forms/person-fields";
import type { TableView } from "@/lib/model/views/table-view";

/** What each part of the table's page works with. */
export interface TableProps {
  table: TableView;
  /** What this browser gave last, for a form to start with. */
  known?: Known;
  /** Shows the table that a command answered with. */
  show(table: TableView): void;
}
