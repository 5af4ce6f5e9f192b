import { tiesOf } from "../seats/ties";
import { fingerprint } from "../secrets";
import type { Table } from "../table/table";

/** That a guest or an account has shown that it reads an address's mail. */
export interface Proof {
  person: string;
  addressId: string;
}

function proofsAt(table: Table | null): Proof[] {
  return (table?.players ?? []).flatMap(({ mailbox }) =>
    mailbox ? mailbox.provedBy.map((person) => ({ person, addressId: fingerprint(mailbox.address) })) : [],
  );
}

export function proofsAddedBy(before: Table | null, after: Table): Proof[] {
  const known = proofsAt(before);
  return proofsAt(after).filter(
    (proof) =>
      !known.some(({ person, addressId }) => person === proof.person && addressId === proof.addressId),
  );
}

/** Revoking a seat's links also takes back what they proved, since they may have been forwarded. */
export function proofsRevokedBy(before: Table | null, after: Table): Proof[] {
  const holders = after.players.flatMap(tiesOf).map(({ id }) => id);
  return before ? proofsAddedBy(after, before).filter(({ person }) => !holders.includes(person)) : [];
}
