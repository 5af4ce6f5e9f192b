import type { Command } from "./command";
import { deleteAccount } from "./people/account";
import { addDevice, chooseMailMode, dropDevice, publicPushKey } from "./people/notification-settings";
import { mailSignInLink, spendSignIn } from "./people/sign-in";
import { setUnsubscribed } from "./people/unsubscribe";
import { claimTime, giveTime, nudge } from "./tables/clock";
import { createTable } from "./tables/create";
import { cancelTable, joinTable, removeSeat, seatComputer, startEarly } from "./tables/lobby";
import { getTable } from "./tables/look";
import { endMatch, makeMoves, rematch, resign } from "./tables/play";
import { answerSeatRequest, answerTakeover, askForSeat } from "./tables/recovery";
import { getRecords } from "./tables/rounds";
import { markSeen, privateLink, revokeLinks, saveNote, setAddress } from "./tables/seat";
import { callOut, disputeCall, getChat, sendMessage } from "./tables/talk";

/**
 * Every command, by the name that pages run it under and that is its `operationId` in the API. The server action,
 * the API's routes and its OpenAPI description are all derived from this list.
 */
export const COMMANDS = {
  createTable,
  joinTable,
  getTable,
  makeMoves,
  resign,
  endMatch,
  rematch,
  getRecords,

  startEarly,
  cancelTable,
  seatComputer,
  removeSeat,

  nudge,
  claimTime,
  giveTime,

  getChat,
  sendMessage,
  callOut,
  disputeCall,

  setAddress,
  saveNote,
  privateLink,
  revokeLinks,
  markSeen,

  askForSeat,
  answerSeatRequest,
  answerTakeover,

  mailSignInLink,
  spendSignIn,
  deleteAccount,
  chooseMailMode,
  publicPushKey,
  addDevice,
  dropDevice,
  setUnsubscribed,
} satisfies Record<string, Command>;

export type Commands = typeof COMMANDS;
