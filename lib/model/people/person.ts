export interface Account {
  address: string;
  /** Tells this account from a deleted one with the same address. */
  createdAt: number;
}

/** A sign-in link that has been mailed and not yet used. */
export interface SignIn {
  address: string;
  expiresAt: number;
}

export const MAIL_MODES = ["each", "digest", "none"] as const;
export type MailMode = (typeof MAIL_MODES)[number];

export interface MailChoice {
  mode: MailMode;
  /** When it was made. Of several browsers' choices, the latest counts. */
  at: number;
}

/** A browser's push subscription. */
export interface Device {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** The site's VAPID key pair, which signs each push. */
export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/** How to notify the person behind some guest cookies and accounts. */
export interface NotificationSettings {
  mode: MailMode;
  devices: (Device & { holder: string })[];
}

/** What an unsubscribe link stands for. It outlives the table and any change of address. */
export interface UnsubscribeTarget {
  /** Null for a digest's link. */
  table: string | null;
  addressId: string;
}
