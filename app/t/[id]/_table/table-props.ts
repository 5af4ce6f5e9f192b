import type { TableView } from "@/lib/model/views/table-view";

/** What each part of the table's page works with. */
export interface TableProps {
  table: TableView;
  /** Shows the table that a command answered with. */
  show(table: TableView): void;
}
